// Files share a process, so none may leave its clock or its spies to the next.
import { afterAll, vi } from "vitest";

afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals();
});
