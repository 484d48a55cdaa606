import type { ServerInfo } from "./http.ts";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The address to give friends, and how far it reaches. */
export function shareAddress(server: ServerInfo) {
  const here = location.origin + location.pathname;
  const lan = server.reachable ? server.addresses ?? [] : [];
  const offered = [server.public_url, here, ...lan].filter((url) => url !== null);
  const address = offered.find((url) => !LOOPBACK.test(new URL(url).hostname));
  if (!address) return { address: here, reach: "machine" } as const;
  const reach = isPrivate(new URL(address).hostname) ? "network" : "anywhere";
  return { address: address.replace(/\/?$/, "/"), reach } as const;
}

function isPrivate(host: string): boolean {
  return /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|169\.254\.|\[f[cde])|\.local$|^[^.:]+$/
    .test(host);
}
