// Bytes as text that a message or a notebook can carry.

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export const base64Of = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
