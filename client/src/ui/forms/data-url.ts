export function dataUrl(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => reader.onload = () => resolve(reader.result as string));
}
