import type { Child } from "hono/jsx";

/**
 * The ways to bring a picture, which src/client/scanner.ts makes work. The fields have no name, so no form ever sends a
 * picture. `capture` opens the phone's own camera app, which needs no permission from the page.
 */
export function Scanner(): Child {
  return (
    <div id="scanner">
      <p class="actions scripted">
        <label class="button camera">
          <input class="unseen" type="file" accept="image/*" capture="environment" />
          Take a photo
        </label>{" "}
        <label class="button">
          <input id="picture-file" class="unseen" type="file" accept="image/*" />
          Choose a picture
        </label>
      </p>
      <p id="scan-status" class="soft scripted" role="status">
        Or drop or paste one. It is read on this device, and never uploaded. Killers and jigsaws cannot be scanned.
      </p>
      <noscript>
        <p class="soft">Scanning a picture needs JavaScript, because the picture is read on your device.</p>
      </noscript>
    </div>
  );
}
