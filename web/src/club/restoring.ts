import { backupIn, hasEvents } from "../people/backup";
import type { Keeping } from "../people/use-keeping";
import type { Files } from "../state/use-files";
import type { Page } from "../state/use-page";

/**
 * The same files, but a backup is restored if it is opened in Ladder, or has only clubs. Any other
 * is only shown in History, since it may be somebody else's.
 */
export function restoringClubs(files: Files, keeping: Keeping, page: Page): Files {
  const open: Files["open"] = async (...sources) => {
    const [source] = sources;
    const backup = source && sources.length === 1 && (await backupIn(source));
    if (!backup || (page.view !== "ladder" && hasEvents(backup))) {
      return files.open(...sources);
    }
    files.refuse(undefined);
    files.close("ladder");
    if (page.view !== "ladder") {
      page.go("ladder");
    }
    if (page.club) {
      page.showClub(undefined);
    }
    await keeping.keep(source, {});
  };
  return { ...files, open };
}
