import { HowToPlay } from "../../table/HowToPlay";
import { Confirm } from "../../ui/Dialog";
import { attempt } from "../../ui/Toasts";
import { t } from "../../ui/text";
import { Door } from "./Door";
import { type Panel, useDesk } from "./desk";
import { History } from "./History";
import { LessonSettings } from "./LessonSettings";
import { Mend } from "./Mend";
import { More } from "./More";
import { Remote } from "./Remote";
import { Teams } from "./Teams";

const PANELS = {
  teams: Teams,
  door: Door,
  mend: Mend,
  more: More,
  settings: LessonSettings,
  remote: Remote,
  history: History,
  rules: Rules,
  end: EndGame,
};

export function Panels({ panel }: { panel: Panel }) {
  const Shown = PANELS[panel];
  return <Shown />;
}

function Rules() {
  return <HowToPlay onClose={useDesk().close} />;
}

function EndGame() {
  const { view, link, overview, close } = useDesk();
  const ends = (overview ? view.desks : [view]).flatMap(({ table, prompts }) =>
    prompts.filter(({ action }) => action === "end").map(({ id }) => ({ table: table.number, prompt: id })),
  );
  const end = () => attempt(Promise.all(ends.map((at) => link.move({ do: "play", ...at }))));
  return (
    <Confirm
      title={t("end-title")}
      text={t("end-text")}
      action={t("end-game")}
      onConfirm={end}
      onClose={close}
    />
  );
}
