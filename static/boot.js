// What must happen before Python is up: the theme, the loading screen, and saying what went wrong.
{
  const build = __BUILD__;
  const byId = (id) => document.getElementById(id);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const NO_DOWNLOAD = "Everyway could not be downloaded. Check your connection.";

  try {
    const theme = localStorage["everyway:theme"];
    if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
  } catch {
    // Storage is blocked, which the game itself will mention.
  }

  async function fail(reason) {
    await parsed;
    if (document.body.dataset.state !== "loading") return;
    document.body.dataset.state = "failed";
    byId("loading-progress").hidden = true;
    byId("loading-failure").hidden = false;
    byId("loading-reason").setAttribute("role", "alert");
    byId("loading-reason").textContent = reason;
    byId("loading-retry").onclick = () => location.reload();
  }

  function failWith(error) {
    const message = String(error?.message ?? error).trim();
    const download = error?.name === "DownloadError" || /import(ed|ing a) module/i.test(message);
    fail(download ? NO_DOWNLOAD : `Python could not start (${message.split("\n").pop()}).`);
  }

  async function showProgress(share) {
    await parsed;
    byId("loading-bar").value = share;
    if (share >= 1) byId("loading-step").textContent = "Starting Python…";
  }

  async function start() {
    // This page's files stay in the offline cache for as long as it is open: see sw.js.
    const held = new URL(build.app, location).href;
    navigator.locks?.request(held, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

    parsed.then(() => {
      byId("loading-progress").hidden = document.body.dataset.state !== "loading";
      new MutationObserver(goOffline).observe(document.body, { attributeFilter: ["data-state"] });
    });
    addEventListener("unhandledrejection", (event) => failWith(event.reason));
    const { download } = await import(build.interpreter);
    download(showProgress);
    await parsed;
    const { hooks } = await import(build.pyscript);
    // PyScript sends its worker hooks through eval, which our policy forbids. We use none of them.
    hooks.worker.onBeforeRunAsync.clear();
    // It also catches whatever main.py raises, and only prints it.
    hooks.main.onReady.add(({ io }) => {
      io.stderr = (output) => {
        console.error(output);
        if (output instanceof Error || /^[\w.]*(Error|Exception)\b/.test(output)) failWith(output);
      };
    });
  }

  // Only once play has begun, so that filling the cache does not compete for the connection.
  function goOffline() {
    if (document.body.dataset.state !== "ready") return;
    try {
      navigator.serviceWorker?.register("sw.js").catch(() => {});
    } catch {
      // With storage blocked, the game works online alone.
    }
  }

  if (location.protocol === "file:") {
    fail(
      "Browsers do not run Everyway straight from a file. " +
        "Put this folder on a web server, or run “everyway serve”.",
    );
  } else if (!globalThis.WebAssembly) {
    fail("Everyway needs WebAssembly, which is missing or switched off in this browser.");
  } else {
    start().catch(failWith);
  }
}
