// What a reader chooses in the frame. The script at the top of each page reads it back.
export function keep(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // Storage is refused, so the choice lasts for this page only.
  }
}
