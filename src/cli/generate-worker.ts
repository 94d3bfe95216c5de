/** A thread of `generate --jobs`. It answers each index that it is sent with that puzzle of the series. */
import { parentPort, workerData } from "node:worker_threads";
import { puzzleInSeries } from "../engine/generate/generate.ts";

parentPort?.on("message", (index: number) => parentPort?.postMessage(puzzleInSeries(workerData, index) ?? null));
