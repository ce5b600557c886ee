/** A service worker, without which phones show no notification. It keeps no files. */

addEventListener("notificationclick", (/** @type {any} */ event) => {
  const { clients } = /** @type {any} */ (self);
  const { data: url } = event.notification;
  event.notification.close();
  async function goToTable() {
    /** @type {any[]} */
    const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
    await (tabs.find((tab) => tab.url === url)?.focus() ?? clients.openWindow(url));
  }
  event.waitUntil(goToTable());
});
