/**
 * The CPU time of every feature through each interface, with a usual input and one about ten times larger. Cold is the
 * first use in a new isolate or process, and warm is the mean of many later ones. A command is always cold.
 * Inside workerd there is only the clock, so the rows of the page, the device and the API need a quiet machine.
 */
import { commandRows, libraryRows } from "./features/processes.ts";
import { requestRows } from "./features/requests.ts";
import { figure, printTable } from "./measure.ts";
import { buildSite } from "./site.ts";

export interface Timing {
  readonly cold: number;
  readonly warm?: number;
  readonly megabytes?: number;
}

export interface Row {
  readonly feature: string;
  readonly through: "page" | "device" | "API" | "command" | "library";
  /** What the usual input and the larger one are. */
  readonly sizes: string;
  readonly timings: readonly Timing[];
}

export async function run(): Promise<void> {
  buildSite();
  const rows = [...(await requestRows()), ...(await commandRows()), ...libraryRows()];
  printTable(
    ["Feature", "Through", "Usual; larger", "Cold, ms", "Warm", "Larger: cold", "Warm", "Peak MB"],
    rows.map(({ feature, through, sizes, timings }) => [
      feature,
      through,
      sizes,
      ...timings.flatMap(({ cold, warm }) => [figure(cold), warm === undefined ? "" : figure(warm)]),
      timings.flatMap(({ megabytes }) => (megabytes ? figure(megabytes) : [])).join("; "),
    ]),
  );
}
