// Says so while games cannot be saved.
import { t } from "../text/index.ts";
import { dismiss, notify } from "../ui/notices.ts";
import { exportLatest } from "./export.ts";
import { onSaveTrouble } from "./storage.ts";

export function watchSaving(): void {
  let warned = false;
  onSaveTrouble((failing) => {
    if (!failing) dismiss("storage");
    else if (!warned) {
      notify("storage", {
        text: () => t("storage.full"),
        action: () => ({ act: "export", label: t("export"), press: exportLatest }),
        lasting: true,
      });
    }
    warned = failing;
  });
}
