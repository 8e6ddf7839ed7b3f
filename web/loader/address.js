// Some hosts serve the page at an address from which its relative links lead nowhere.

import { failToLoad } from "./policy.js";

/**
 * Moves to the folder that holds the site's files or, if there is none, says that loading failed.
 * @param {unknown} [cause] What went wrong at this address.
 */
export async function findSite(cause) {
  const { origin, pathname, search, hash } = location;
  // The folder without its final slash, or the page with one added.
  const folder = pathname.endsWith("/") ? pathname.replace(/(project2|index)(\.html)?\/$/, "") : `${pathname}/`;
  try {
    if (folder !== pathname && !pathname.endsWith(".html")) {
      const response = await fetch(`${origin}${folder}manifest.json`);
      await response.json(); // This throws if the host answered with an error page.
      location.replace(origin + folder + search + hash);
      return;
    }
  } catch {
    // The site is not there either.
  }
  failToLoad(cause);
}
