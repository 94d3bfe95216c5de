import { app } from "./web/app.ts";

export default { fetch: app.fetch } satisfies ExportedHandler<Env>;
