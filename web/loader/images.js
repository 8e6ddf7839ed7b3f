// Loads a card's image. Shared by the two halves of the loader.

/**
 * @param {string} src
 * @param {"high" | "auto"} fetchPriority
 * @returns {Promise<HTMLImageElement>}
 */
export function loadImage(src, fetchPriority = "auto") {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { fetchPriority, src });
    image.onerror = () => reject(new Error(`${src} did not load`));
    image.onload = () => {
      window.cardTable.noteProgress();
      resolve(image);
    };
  });
}
