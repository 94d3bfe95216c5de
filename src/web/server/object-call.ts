/** Calls a Durable Object as Cloudflare advises: with a deadline, and again after an error that says it may pass. */

const MOST_ATTEMPTS = 3;

/** The longest wait before the second attempt. It doubles for each one after that. */
const BACK_OFF_MS = 100;

/**
 * `call` must get a new stub each time, because an error can leave a stub broken, and must be safe to repeat.
 * The deadline covers all the attempts together.
 */
export async function callObject<T>(call: () => Promise<T>, deadlineMs: number): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | null = null;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`the object did not answer in ${deadlineMs / 1000} s`)), deadlineMs);
  });
  try {
    for (let attempt = 1; ; attempt++) {
      try {
        return await Promise.race([call(), deadline]);
      } catch (error) {
        if (attempt === MOST_ATTEMPTS || !mayRetry(error)) throw error;
      }
      const wait = Math.random() * BACK_OFF_MS * 2 ** (attempt - 1);
      await Promise.race([new Promise((resolve) => setTimeout(resolve, wait)), deadline]);
    }
  } finally {
    clearTimeout(timer);
  }
}

/** Asking an overloaded object again would only add to its load. */
function mayRetry(error: unknown): boolean {
  const { retryable, overloaded }: { retryable?: boolean; overloaded?: boolean } = Object(error);
  return retryable === true && !overloaded;
}
