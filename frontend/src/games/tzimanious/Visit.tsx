import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../../net/types";
import { Act } from "../../table/Act";
import { Card } from "../../table/Card";
import { pagesTurnedBy } from "../../table/clicker";
import { useTable } from "../../table/context";
import { QuestionCard } from "../../table/QuestionCard";
import { StoryPage, StoryReader, spoken, Transcript, useStoryPage } from "../../table/Story";
import { Button } from "../../ui/Button";
import { stationName } from "../../ui/pack-names";
import { attempt } from "../../ui/Toasts";
import { t } from "../../ui/text";
import { useKeys } from "../../ui/use-keys";

interface Props {
  game: Api["TzimaniousView"];
  visit: Api["Visit"];
}

interface StoryProps extends Props {
  /** Lays the page on something, such as a photo of its card. */
  laid?: (page: ComponentChildren) => ComponentChildren;
  tools?: ComponentChildren;
}

const pageNote = ({ page, pages }: Api["Visit"]) =>
  pages > 1 ? t("story-page", { page: page + 1, pages }) : undefined;

export function Story({ game, visit, laid = (page) => page, tools }: StoryProps) {
  const { prompt, play, screen } = useTable();
  const { page, pages } = visit;
  const last = page + 1 === pages;
  const turning = prompt("turn_page");
  const turnTo = (choice: number) => turning?.choices.includes(choice) && play(turning, { choice });
  // On the console, going forward is the clicker's own work.
  useKeys((key) => turnTo(page + Math.min(pagesTurnedBy(key), screen === "console" ? 0 : 1)));
  const shown = useStoryPage(visit.story, page);
  const actions = (
    <>
      {turning && (
        <Button
          compact
          icon="back"
          label={t("story-back")}
          disabled={!page}
          onPress={() => turnTo(page - 1)}
        />
      )}
      {turning && last && <Button compact icon="swap" label={t("story-replay")} onPress={() => turnTo(0)} />}
      {turning && !last && (
        <Button kind="primary" icon="next" label={t("story-next")} onPress={() => turnTo(page + 1)} next />
      )}
      <Act
        action="begin_questions"
        kind={last ? "primary" : "plain"}
        label={t("story-questions")}
        next={last}
      />
      {tools}
    </>
  );
  return (
    <Card
      tint={visit.station}
      title={game.story_title ?? ""}
      note={pageNote(visit)}
      seat={game.turn}
      lines={spoken(shown)}
      actions={actions}
    >
      {laid(<StoryPage story={visit.story} page={page} pages={pages} />)}
      <Transcript page={shown} />
    </Card>
  );
}

export function StoryQuestion({ game, visit, question }: Props & { question: Api["QuestionView"] }) {
  const { link, table, screen } = useTable();
  const [reading, setReading] = useState(false);
  // An attempt that ends, by time too, must not stay hidden behind the story.
  const attempts = question.attempts.length;
  useEffect(() => {
    if (attempts) setReading(false);
  }, [attempts]);
  const showClass = (page: number | null) =>
    attempt(link.control({ do: "reread", table: table.number, page }));
  const page = screen === "pupil" ? null : (table.reread_page ?? null);
  if (page !== null)
    return (
      <Reread game={game} visit={{ ...visit, page }} turnTo={screen === "console" ? showClass : undefined} />
    );
  return (
    <>
      <QuestionCard
        question={question}
        seat={game.turn}
        tint={visit.station}
        title={stationName(visit.station)}
        note={t("story-question", { number: visit.question + 1, count: visit.questions })}
        tools={
          visit.pages > 0 && (
            <Button
              icon="swap"
              label={t("story-reread")}
              onPress={() => (screen === "console" ? showClass(0) : setReading(true))}
            />
          )
        }
      />
      {reading && <StoryReader story={visit.story} onClose={() => setReading(false)} />}
    </>
  );
}

/** The teacher shows the story to the class again, while their own devices keep the question. */
function Reread({ game, visit, turnTo }: Props & { turnTo?: (page: number | null) => unknown }) {
  const { story, page, pages } = visit;
  const last = page + 1 >= pages;
  useKeys((key) => page > 0 && pagesTurnedBy(key) < 0 && turnTo?.(page - 1));
  const actions = turnTo && (
    <>
      <Button compact icon="back" label={t("story-back")} disabled={!page} onPress={() => turnTo(page - 1)} />
      {!last && (
        <Button kind="primary" icon="next" label={t("story-next")} onPress={() => turnTo(page + 1)} next />
      )}
      <Button
        kind={last ? "primary" : "plain"}
        label={t("story-to-question")}
        onPress={() => turnTo(null)}
        next={last}
      />
    </>
  );
  return (
    <Card
      tint={visit.station}
      title={game.story_title ?? ""}
      note={pageNote(visit)}
      lines={spoken(useStoryPage(story, page))}
      actions={actions}
    >
      <StoryPage story={story} page={page} pages={pages} />
    </Card>
  );
}
