/** Settings for CRON_BUDGET: the counted work that one run of the cron may do. See docs/bank.md. */

/** The default, for the Free plan's 10 ms of CPU. Code that has never run is many times slower than the unit of work. */
export const FREE_BUDGET = 300;

/** For the Paid plan's 30 s, and for `pencilmark serve`. */
export const PAID_BUDGET = 8_000_000;
