/** The counted work that one run of the cron may do, unless CRON_BUDGET says otherwise. See docs/deploying.md. */

/**
 * For a run in the Worker itself, which has 10 ms of CPU on the Free plan. It is far below 10,000 units because code
 * that is running for the first time takes many times the usual microsecond a unit.
 */
export const FALLBACK_BUDGET = 300;

/** For a run in the work object, which has 30 s of CPU. */
export const FULL_BUDGET = 8_000_000;
