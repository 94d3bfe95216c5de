#!/usr/bin/env node
// The `pencilmark` command. Only `serve` needs a newer Node than 20.
import { handOver, isModern } from "./modern-node.js";

const [script, ...args] = process.argv.slice(1);

if (args[0] === "serve" && !args.includes("--help") && !isModern()) {
  // The channel closes if this process is killed outright, which tells the server to stop too.
  handOver([script, ...args], ["inherit", "inherit", "inherit", "ipc"]);
} else {
  await import(new URL("../dist/main.js", import.meta.url).href);
}
