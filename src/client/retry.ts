/** The one retry policy, for whatever a page must get to the server. */

/** In milliseconds. */
const FIRST_WAIT = 300;
const LONGEST_WAIT = 30_000;

const wakers = new Set<() => void>();

/** Repeats an attempt until it gives true. Each wait that runs its full length doubles the next. */
export async function retry(attempt: () => Promise<boolean>): Promise<void> {
  let wait = FIRST_WAIT;
  while (!(await attempt())) {
    const isCutShort = await new Promise<boolean>((resolve) => {
      wakers.add(() => resolve(true));
      setTimeout(resolve, wait, false);
    });
    if (!isCutShort) wait = Math.min(2 * wait, LONGEST_WAIT);
  }
}

/** Cuts every wait short. */
export function retryNow(): void {
  for (const wake of wakers) wake();
  wakers.clear();
}

addEventListener("online", retryNow);
document.addEventListener("visibilitychange", () => document.hidden || retryNow());
