// A WebSocket that comes back by itself: after a restart, a dropped network or a sleeping phone.

const PING_MS = 20_000;
const PATIENCE_MS = 4000;
const QUIET_MS = 2000; // an outage is not mentioned until it has lasted this long

export function keepConnected(url, hear) {
  const offline = document.getElementById("offline");
  let socket, deadline, retry, mention;
  let delay = 250;

  function open() {
    clearTimeout(retry);
    socket = new WebSocket(url);
    expectAnswer();
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      clearTimeout(deadline);
      clearTimeout(mention);
      mention = null;
      offline.hidden = true;
      if (!message.failure) delay = 250;
      if (!message.pong) hear(message);
    };
  }

  /** A connection that died in its sleep still looks open, and may take minutes to close. */
  function drop() {
    clearTimeout(deadline);
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    mention ??= setTimeout(() => (offline.hidden = false), QUIET_MS);
    retry = setTimeout(open, delay);
    delay = Math.min(delay * 2, 2000);
  }

  function expectAnswer() {
    clearTimeout(deadline);
    deadline = setTimeout(drop, socket.readyState === WebSocket.OPEN ? PATIENCE_MS : 4 * PATIENCE_MS);
  }

  function check() {
    if (!socket) open();
    else if (socket.readyState === WebSocket.OPEN) {
      socket.send("ping");
      expectAnswer();
    }
  }

  setInterval(check, PING_MS);
  addEventListener("online", check);
  addEventListener("doubt", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  open();
}
