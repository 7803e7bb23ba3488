import { useEffect } from "preact/hooks";
import { useKeys } from "../ui/use-keys";

const CHOICES = ".game-scene :is(.scene, .card-body, .actions) button:enabled";

/** The arrow keys, and those that a presentation clicker sends. */
export function pagesTurnedBy(key: string): number {
  return Number(["ARROWRIGHT", "PAGEDOWN"].includes(key)) - Number(["ARROWLEFT", "PAGEUP"].includes(key));
}

function channelOf(lesson: string): BroadcastChannel | undefined {
  return "BroadcastChannel" in window ? new BroadcastChannel(`gemboard.clicker.${lesson}`) : undefined;
}

/** On the console. Forward does the next thing. Back steps through the choices, where no story takes it. */
export function useClicker(lesson: string): void {
  useKeys((key) => {
    const turned = pagesTurnedBy(key);
    if (!turned || document.activeElement?.matches("input, select, textarea, video, .sketch-surface")) return;
    const choices = [...document.querySelectorAll<HTMLElement>(CHOICES)];
    const at = choices.indexOf(document.activeElement as HTMLElement);
    const inStory = document.querySelector(".story-page");
    if (turned < 0) return inStory || choices[(at + 1) % choices.length]?.focus();
    const first = (selector: string) => document.querySelector<HTMLElement>(`${selector}:enabled`);
    const own = inStory ? first(".card [data-next=true]") : choices[at];
    (own || first("[data-next=true]") || first("[data-by-clicker=true]"))?.click();
  });
  useEffect(() => {
    const channel = channelOf(lesson);
    if (channel)
      channel.onmessage = ({ data }) => document.dispatchEvent(new KeyboardEvent("keydown", { key: data }));
    return () => channel?.close();
  }, [lesson]);
}

/** The projector may do nothing itself, so it passes its keys to the console in the same browser. */
export function usePassedClicks(lesson: string): void {
  useKeys((key) => {
    const channel = pagesTurnedBy(key) ? channelOf(lesson) : undefined;
    channel?.postMessage(key);
    channel?.close();
  });
}
