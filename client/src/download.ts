/** Have the browser save something as a file. */
export function download(name: string, contents: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
}

/** This is the size of paper that the reader's printer most likely holds. */
export const localPaper = () => (/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
