// Runs before the first paint, so that a dark page never flashes white.
{
  let chosen;
  try {
    chosen = localStorage.getItem("paperday.scheme");
  } catch {
    // Storage is blocked, and the system's setting decides.
  }
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => (document.body.dataset.mdColorScheme = system.matches ? "slate" : "default");
  if (chosen) {
    document.body.dataset.mdColorScheme = chosen;
  } else {
    follow();
    system.addEventListener("change", follow);
  }
}
