import { update } from "../app/store.js";
import { t } from "../messages/index.js";
import { Button, IconButton } from "./buttons.jsx";

const dismiss = () => update({ notice: null });

/**
 * The live region is always there, since one that arrives with its text is not read out.
 * @param {{ notice: import("../app/notices.js").Notice | null }} props
 */
export function NoticeBar({ notice }) {
  const offer = notice?.offer;
  return (
    <div class="notices" role="status">
      {notice && (
        <div class={notice.isWarning ? "notice warning" : "notice"}>
          <p role={notice.isWarning ? "alert" : undefined}>{notice.text}</p>
          {offer && (
            <Button
              kind="link"
              onClick={() => {
                dismiss();
                offer.run();
              }}
            >
              {offer.label}
            </Button>
          )}
          <IconButton icon="close" kind="quiet" label={t.app.dismiss} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
