import { packageName } from "#glue/constants.js";
import type { Api } from "./api.ts";
import { call } from "./call.ts";

export function registerTab(api: Api): void {
  const path = `/plugins/${packageName}/status`;
  api.registerHttpRoute({
    path,
    auth: "gateway",
    match: "prefix",
    async handler(_request, response) {
      const html = await call<string>(api, { name: "tab" }, "", {});
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" }).end(html);
      return true;
    },
  });
  api.session?.controls?.registerControlUiDescriptor?.({ surface: "tab", id: "status", label: "Jev decisions", path });
}
