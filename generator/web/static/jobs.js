// Talking to the server. Every answer is an object; one with `failure` says what went wrong.

const GONE = "Ruinpress is not answering. Start it again, then try once more.";

export async function ask(address, options) {
  try {
    return await (await fetch(address, options)).json();
  } catch {
    return { failure: GONE };
  }
}

// Run a job to its end, or until `stop` is aborted. A slow one gets a progress bar and a Cancel button.
export async function run(address, body, label, stop = new AbortController()) {
  let news = await ask(address, { method: "POST", body });
  if (!news.job) return news;
  const job = `/jobs/${news.job}`;
  const cancel = () => ask(job, { method: "DELETE", keepalive: true });
  const row = document.getElementById("job").content.firstElementChild.cloneNode(true);
  const bar = row.querySelector("progress");
  row.querySelector("button").onclick = () => stop.abort();
  document.getElementById("jobs").append(row);
  addEventListener("pagehide", cancel);
  const aborted = new Promise((resolve) => stop.signal.addEventListener("abort", () => resolve({})));
  while (news.job && !stop.signal.aborted) {
    row.querySelector("span").textContent = news.of ? `${label}: ${news.done} of ${news.of}` : `${label}…`;
    if (news.of) Object.assign(bar, { max: news.of, value: news.done });
    else bar.removeAttribute("value");
    news = await Promise.race([ask(job), aborted]);
  }
  removeEventListener("pagehide", cancel);
  row.remove();
  if (!stop.signal.aborted) return news;
  cancel();
  return { cancelled: true };
}
