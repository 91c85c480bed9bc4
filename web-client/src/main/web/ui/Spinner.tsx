import "./icon.css";

export function Spinner() {
  return <span class="spinner" />;
}
