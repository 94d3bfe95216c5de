// `node scripts/launch.js SCRIPT [ARGS]` runs a script on a Node new enough for wrangler, vitest and TypeScript source.
import { handOver } from "./modern-node.js";

handOver(process.argv.slice(2));
