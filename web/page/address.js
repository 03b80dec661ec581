// The part of the address after #, which holds whatever is on screen.

export function readAddress() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * @param {Record<string, string | boolean | null>} parts True is written as 1; false and null are left out.
 */
export function addressOf(parts) {
  const given = Object.entries(parts).filter(([, value]) => value !== false && value !== null);
  const pairs = given.map(([name, value]) => `${name}=${value === true ? 1 : encodeURIComponent(String(value))}`);
  return "#" + pairs.join("&").replaceAll("%3D", "=").replaceAll("%2C", ",");
}

/** False for an address that the page wrote itself, and that Back or a reload has brought back. */
export function isLink() {
  return !history.state;
}

/** @param {string} address */
export function showAddress(address, asLink = false) {
  history.replaceState(asLink ? null : "own", "", address);
}
