// The landing page's buttons.
const { dataset } = document.documentElement;

document.getElementById('theme')?.addEventListener('click', () => {
  const dark =
    dataset.theme === 'os' ? matchMedia('(prefers-color-scheme: dark)').matches : dataset.theme === 'dark';
  dataset.theme = dark ? 'light' : 'dark';
  // Typedoc's key, so that the docs follow.
  localStorage.setItem('tsd-theme', dataset.theme);
});
