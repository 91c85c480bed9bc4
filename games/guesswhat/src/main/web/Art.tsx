export function Art() {
  return (
    <div class="gw-art fill centring" aria-hidden="true">
      <div class="gw-board title">
        <div class="gw-board-face one-column">?</div>
      </div>
    </div>
  );
}
