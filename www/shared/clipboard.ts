/** The way that is left to pages served over plain HTTP, which have no clipboard API. */
function copyByEvent(text: string): void {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!copied) throw new Error("copying was refused");
}

/** Rejects where the browser refuses. */
export const copyText = async (text: string) =>
  navigator.clipboard ? navigator.clipboard.writeText(text) : copyByEvent(text);
