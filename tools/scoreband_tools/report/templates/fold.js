// With scripts on, a noscript's content is plain text, which costs next to nothing until it is
// parsed here. With them off, it is part of the page from the start.
function parse(fold) {
  const waiting = fold.querySelector(":scope > noscript");
  if (waiting) waiting.outerHTML = waiting.textContent;
}

function unfoldLinkedGame() {
  const game = document.querySelector("details:target");
  if (game) game.open = true;
}

addEventListener("toggle", (event) => parse(event.target), true);
addEventListener("hashchange", unfoldLinkedGame);
addEventListener("load", unfoldLinkedGame);
addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  for (const card of document.querySelectorAll(".card")) card.open = target.value === "unfold";
});
document.documentElement.className = "scripted";
