import type { ContentfulStatusCode } from "hono/utils/http-status";

/** Somewhere to go from an error. */
export interface Way {
  readonly href: string;
  readonly text: string;
}

/** A request that cannot be served, in words for the visitor. Throw it from any route; `showProblem` answers. */
export class Problem extends Error {
  readonly status: ContentfulStatusCode;
  readonly title: string;
  readonly ways: readonly Way[];

  constructor(status: ContentfulStatusCode, title: string, message: string, ways: readonly Way[] = []) {
    super(message);
    this.status = status;
    this.title = title;
    this.ways = ways;
  }
}
