// The seats that this browser has been a guest in, so that the front door can lead back to them.

const MOST = 12;

export const knownSeats = () => JSON.parse(localStorage.getItem("seats") ?? "[]");

export function rememberSeat(address, name) {
  const others = knownSeats().filter((seat) => seat.address !== address);
  localStorage.setItem("seats", JSON.stringify([{ address, name }, ...others].slice(0, MOST)));
}
