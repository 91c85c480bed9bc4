// Runs before the first paint, so that a chosen theme or text size is never preceded by the
// device's. It is a file because the content security policy allows no inline script.
{
  const root = document.documentElement;
  const colourBrowserBars = () => {
    const chosen = root.dataset.theme;
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
      const theme = meta.dataset.for;
      if (chosen === "light" || chosen === "dark") meta.media = chosen === theme ? "all" : "not all";
      else meta.media = `(prefers-color-scheme: ${theme})`;
    }
  };
  new MutationObserver(colourBrowserBars).observe(root, { attributeFilter: ["data-theme"] });
  try {
    const { theme, textSize } = JSON.parse(localStorage.getItem("parlor.preferences"));
    root.dataset.theme = theme;
    if (["125", "150", "200"].includes(textSize) && !location.pathname.startsWith("/tv/")) {
      root.style.setProperty("--text-scale", textSize / 100);
    }
  } catch {
    // Nothing is chosen, or storage is refused: the device decides.
  }
}
