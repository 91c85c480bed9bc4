// Tells a browser that is too old for the client so. Every browser must be able to run this, so it
// is written in the JavaScript of 2009. It is a file because the policy allows no inline script.
(function () {
  // These three came together in Safari 15.4, and the last of them in Chrome 108 and Firefox 121.
  var recent =
    window.HTMLDialogElement &&
    window.CSS &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height", "1dvh");
  var notice = document.getElementById("too-old");
  if (recent) {
    notice.parentNode.removeChild(notice);
    // While servers of two versions answer in turn, one may lack a file that the other's script needs.
    document.querySelector("script[type=module]").onerror = function () {
      setTimeout(function () {
        location.reload();
      }, 2000);
    };
    return;
  }
  // The client's styles would be half understood, so the page goes without them.
  document.querySelector("link[rel=stylesheet]").disabled = true;
  notice.style.cssText = "max-width: 30em; margin: 2em auto; padding: 0 1em; font: 1em/1.5 sans-serif";
  notice.removeAttribute("hidden");
})();
