import { useEffect } from "preact/hooks";
import { recall, remember } from "../net/memory";

interface Move {
  from: string;
  to: string;
  token: string;
}

const channel = () => ("BroadcastChannel" in window ? new BroadcastChannel("gemboard.projector") : undefined);

/** On the console. When this tab goes on to another game, it takes its projector window along. */
export function useLeadProjector(lesson: string, token: string, isOver: boolean): void {
  useEffect(() => {
    // A look at an old report leaves the projector where it is.
    if (isOver) return;
    const from = recall<string>("on-projector", "sessionStorage");
    remember("on-projector", lesson, "sessionStorage");
    const opened = from && from !== lesson ? channel() : undefined;
    opened?.postMessage({ from, to: lesson, token });
    opened?.close();
  }, [lesson, token, isOver]);
}

export function useFollowConsole(lesson: string, follow: (lesson: string, token: string) => void): void {
  useEffect(() => {
    const opened = channel();
    if (opened)
      opened.onmessage = ({ data }: MessageEvent<Move>) =>
        data.from === lesson && follow(data.to, data.token);
    return () => opened?.close();
  }, [lesson, follow]);
}
