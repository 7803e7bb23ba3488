/** Between the windows of one browser. An old one has no such channel, and nothing passes. */
const channel = (name: string) =>
  "BroadcastChannel" in window ? new BroadcastChannel(`gemboard.${name}`) : undefined;

export function tellOtherWindows(name: string, message: unknown): void {
  const opened = channel(name);
  opened?.postMessage(message);
  opened?.close();
}

/** Returns the way to stop listening. */
export function hearOtherWindows<Message>(name: string, hear: (message: Message) => unknown): () => void {
  const opened = channel(name);
  if (opened) opened.onmessage = ({ data }) => hear(data);
  return () => opened?.close();
}
