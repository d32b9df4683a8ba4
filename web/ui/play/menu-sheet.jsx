import { attempt } from "../app/notices.js";
import { changeSetting, setting } from "../app/settings.js";
import { shareShown } from "../app/sharing.js";
import { shownGame, update } from "../app/store.js";
import { Button } from "../controls/buttons.jsx";
import { Toggle } from "../controls/fields.jsx";
import { Sheet } from "../controls/sheet.jsx";
import { t } from "../messages/index.js";
import { MoreControls } from "./play.jsx";
import { goalText, ruleText } from "./wording.js";

export const MenuSheet = () => (
  <Sheet title={t.play.menu}>
    <p class="quiet-text">{`${goalText(shownGame().board)}. ${ruleText(shownGame().board)}`}</p>
    <div class="controls">
      <MoreControls />
    </div>
    <div class="controls">
      <Button onClick={() => update({ sheet: "size" })}>{t.play.chooseSize}</Button>
      <Button onClick={() => attempt(() => shareShown(true))}>{t.app.copyLink}</Button>
    </div>
    <Toggle label={t.settings.coach} isOn={setting("coach")} onChange={(isOn) => changeSetting("coach", isOn)} />
  </Sheet>
);
