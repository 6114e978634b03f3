// Follows the device's light or dark look, by the attribute that the widgets know from JupyterLab.

const darkTheme = matchMedia("(prefers-color-scheme: dark)");
function followTheme() {
  document.documentElement.dataset.jpThemeLight = `${!darkTheme.matches}`;
  document.body?.setAttribute("data-jp-theme-light", `${!darkTheme.matches}`);
}
darkTheme.addEventListener("change", followTheme);
document.addEventListener("DOMContentLoaded", followTheme);
followTheme();
