// On a phone the deciding cell of a table is often out of sight, so opening the evidence brings it into view.

const figures = (text) => text.match(/(?<![\w.-])\d+(?:\.\d+)?(?![\w.]*\w)/g) ?? [];

export function pointAtCitedCells({ target }) {
  if (!target.open || !target.matches(".said > details")) return;
  const stated = new Set(figures(target.querySelector("summary").textContent));
  for (const box of target.querySelectorAll(".scroll")) {
    const cells = [...box.querySelectorAll("td + td")].filter((cell) => stated.has(figures(cell.textContent)[0]));
    for (const cell of cells) cell.classList.add("cited");
    if (cells.length) box.scrollLeft += cells[0].getBoundingClientRect().right - box.getBoundingClientRect().right + 24;
  }
}
