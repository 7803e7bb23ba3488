import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.5;
// Below this it is better to break a long word than to shrink all the others.
const SMALLEST_FOR_A_WORD = 0.72;
const STEP = 0.04;
const ROUNDING_PX = 0.01;

/** By the text's own width, since less than a pixel too much is enough to break it. */
function breaksAWord(element: HTMLElement): boolean {
  const texts = [...element.querySelectorAll<HTMLElement>("[data-whole-words]")];
  const range = document.createRange();
  for (const text of texts) text.style.overflowWrap = "normal";
  const broken = texts.some((text) => {
    range.selectNodeContents(text);
    return range.getBoundingClientRect().width > text.getBoundingClientRect().width + ROUNDING_PX;
  });
  for (const text of texts) text.style.overflowWrap = "";
  return broken;
}

/** Lowers an element's `--fit` from 1 until its content needs no scrolling. Its styles say what that shrinks. */
export function useFit<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const fit = () => {
      for (let scale = 1; scale >= SMALLEST; scale -= STEP) {
        element.style.setProperty("--fit", scale.toFixed(2));
        const tooTall = element.scrollHeight > element.clientHeight + 1;
        if (!tooTall && (scale < SMALLEST_FOR_A_WORD || !breaksAWord(element))) return;
      }
    };
    const resizes = new ResizeObserver(fit);
    const changes = new MutationObserver(fit);
    resizes.observe(element);
    changes.observe(element, { childList: true, characterData: true, subtree: true });
    void document.fonts.ready.then(fit);
    return () => {
      resizes.disconnect();
      changes.disconnect();
    };
  }, []);
  return ref;
}
