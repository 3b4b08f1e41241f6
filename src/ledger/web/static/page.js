// The server renders every state of every sheet. The slider only chooses which of them is shown.

function showStep(replay, at) {
  const slider = replay.querySelector("input");
  const strip = replay.querySelector(".strip");
  slider.value = at;
  at = slider.valueAsNumber;
  for (const part of replay.querySelectorAll("[data-since]")) {
    part.hidden = at < Number(part.dataset.since) || at >= Number(part.dataset.until ?? Infinity);
  }
  const step = strip.children[at];
  strip.querySelector("[aria-current]")?.removeAttribute("aria-current");
  step.setAttribute("aria-current", "step");
  strip.scrollTop = step.offsetTop - Math.max(0, (strip.clientHeight - step.offsetHeight) / 2);
  slider.setAttribute("aria-valuetext", `Entry ${step.dataset.entry}: ${wordsOf(step)}`);
  replay.querySelector(".place").textContent = `${at + 1} of ${strip.children.length}`;
}

function wordsOf(step) {
  return Array.from(step.querySelectorAll(".said"), (sentence) => sentence.textContent).join(" ");
}

// Controls are hidden until here, so that without scripts the page is still whole and has no dead ones.
function wake(root) {
  for (const control of root.querySelectorAll(".controls, #print")) control.hidden = false;
  for (const replay of root.querySelectorAll(".replay")) showStep(replay, replay.querySelector("input").value);
}

document.addEventListener("input", ({ target }) => showStep(target.closest(".replay"), target.value));

document.addEventListener("click", ({ target }) => {
  const replay = target.closest(".replay");
  const step = replay && getSelection().isCollapsed && target.closest(".step");
  if (step) showStep(replay, Array.from(step.parentNode.children).indexOf(step));
  if (target.dataset.by) showStep(replay, replay.querySelector("input").valueAsNumber + Number(target.dataset.by));
  if (target.id === "print") {
    document.body.classList.add("sheets-only");
    print();
  }
});

// A closed chapter has no height to scroll in.
document.addEventListener("toggle", ({ target }) => wake(target), true);
addEventListener("afterprint", () => document.body.classList.remove("sheets-only"));

wake(document);
