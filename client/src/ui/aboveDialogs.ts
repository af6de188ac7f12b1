/**
 * A modal dialog covers the page and makes all of it inert, popovers included. So what must stay in reach is moved into
 * the topmost dialog, and shown from there as a popover.
 */
import { SvelteSet } from "svelte/reactivity";

const dialogs: HTMLDialogElement[] = [];
const floating = new Set<HTMLElement>();

/** These are the open dialogs, for what must react to their coming and going. */
export const openDialogs = new SvelteSet<HTMLDialogElement>();

/** This returns the topmost dialog, or the page if none is open. */
export const frontmost = (): HTMLElement => dialogs.findLast((dialog) => dialog.isConnected) ?? document.body;

function lift(element: HTMLElement) {
  frontmost().append(element);
  element.showPopover?.();
}

/**
 * This keeps a popover above every dialog until the returned function is called. Svelte needs it wrapped in a parent.
 */
export function aboveDialogs(element: HTMLElement) {
  floating.add(element);
  lift(element);
  return () => {
    floating.delete(element);
    element.remove();
  };
}

/**
 * This opens a modal dialog beneath whatever floats. The returned function is to be called when the dialog has gone.
 */
export function showModal(dialog: HTMLDialogElement) {
  dialog.showModal();
  dialogs.push(dialog);
  openDialogs.add(dialog);
  floating.forEach(lift);
  return () => {
    dialogs.splice(dialogs.indexOf(dialog), 1);
    openDialogs.delete(dialog);
    floating.forEach(lift);
  };
}
