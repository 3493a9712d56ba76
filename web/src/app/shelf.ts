/** Where the service worker leaves what another app has shared, for the page to pick up. */
export const shelf = { cache: "kfactor-shared", entry: "shared", nameHeader: "x-file-name" };
