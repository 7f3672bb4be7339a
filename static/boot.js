// What must happen before Python is up: the theme, the loading screen, and saying what went wrong.
{
  const build = __BUILD__;
  const byId = (id) => document.getElementById(id);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const NO_DOWNLOAD = "Everyway could not be downloaded. Check your connection.";

  let theme;
  try {
    theme = localStorage["everyway:theme"];
  } catch {
    // Storage is blocked, which the game itself will mention.
  }
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = theme === "dark" || (theme !== "light" && prefersDark);
  document.documentElement.dataset.ink = isDark ? "pale" : "dark";

  async function fail(reason) {
    await parsed;
    if (document.body.dataset.state !== "loading" || !byId("loading")) return;
    document.body.dataset.state = "failed";
    byId("loading-progress").hidden = true;
    byId("loading-failure").hidden = false;
    byId("loading-reason").setAttribute("role", "alert");
    byId("loading-reason").textContent = reason;
    byId("loading-retry").onclick = () => location.reload();
  }

  const lastLine = (error) => String(error?.message ?? error).trim().split("\n").pop();

  function failWith(error) {
    const isDownload = /import(ed|ing a) module/i.test(lastLine(error)); // as each browser words it
    fail(isDownload ? NO_DOWNLOAD : `Python could not start (${lastLine(error)}).`);
  }

  // Whatever Python raises is caught and only printed, so the console is where we hear of it.
  const printError = console.error;
  console.error = (output, ...more) => {
    printError(output, ...more);
    if (/^[\w.]*(Error|Exception)\b/.test(lastLine(output))) failWith(output);
  };

  async function showProgress({ detail: share }) {
    await parsed;
    byId("loading-bar").value = share;
    if (share >= 1) byId("loading-step").textContent = "Starting Python…";
  }

  async function start() {
    // This page's files stay in the offline cache for as long as it holds this lock: see sw.js.
    const folder = new URL(build.app, location).href;
    const forEver = () => new Promise(() => {});
    navigator.locks?.request(folder, { mode: "shared" }, forEver).catch(() => {});

    parsed.then(() => {
      byId("loading-progress").hidden = false;
      new MutationObserver(finish).observe(document.body, { attributeFilter: ["data-state"] });
    });
    addEventListener("everyway:progress", showProgress);
    addEventListener("unhandledrejection", (event) => failWith(event.reason));
    const { downloaded } = await import(build.interpreter);
    downloaded.catch(() => fail(NO_DOWNLOAD));
    await parsed;
    const { hooks } = await import(build.pyscript);
    // PyScript sends its worker hooks through eval, which our policy forbids. We use none of them.
    hooks.worker.onBeforeRunAsync.clear();
  }

  async function finish() {
    if (document.body.dataset.state !== "ready" || !byId("loading")) return;
    byId("loading").remove();
    console.error = printError;
    try {
      // Only now, so that filling the offline cache does not compete for the connection.
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // Without HTTPS, or with storage blocked, the game works online alone.
    }
  }

  if (location.protocol === "file:") {
    fail(
      "Browsers do not run Everyway straight from a file. " +
        "Put this folder on a web server, or run “everyway serve”.",
    );
  } else if (!globalThis.WebAssembly) {
    fail("Everyway needs WebAssembly, which is missing or switched off in this browser.");
  } else if (!globalThis.DecompressionStream) {
    fail("This browser is too old for Everyway. Update it, or try another.");
  } else {
    start().catch(failWith);
  }
}
