<script lang="ts">
  import { GAME_IDS, GAMES, type GameId } from '../../games/catalogue';

  const { game }: { game: GameId } = $props();
  const TONES = ['accent', 'violet', 'warning', 'good'];
  const tone = $derived(TONES[GAME_IDS.indexOf(game) % TONES.length]);
</script>

<span title={GAMES[game].name} style:color="var(--{tone})" style:background="var(--{tone}-soft)">
  {GAMES[game].short}
</span>

<style>
  span {
    flex: none;
    width: 28px;
    border-radius: 4px;
    font-size: 9.5px;
    font-weight: 600;
    line-height: 18px;
    letter-spacing: 0.02em;
    text-align: center;
  }
</style>
