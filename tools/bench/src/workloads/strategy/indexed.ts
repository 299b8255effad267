// Tuned by hand: systems share loops, links and status effects are plain columns, and damage needs no events.
// Only `math` is Ordo's, so that both sides draw the same random numbers and take the same angles.
import { math } from '@ordo-ecs/math';
import { pairGrid, targetGrid } from '../../libraries/grid.js';
import { stage, type Ids, type IndexedBuilder } from '../../libraries/indexed.js';
import { healthOf, makeMap, offsetOf, rulesOf, scene } from './scene.js';

const { atan2, cos, sin, random } = math;
const NOBODY = -1;

export const build: IndexedBuilder = (size, library) => {
  const start = scene(size);
  const { columns, query, spawner, destroy, handles: squads, digest } = stage(start, library);
  const RULES = rulesOf(size);
  const { dt, side, tiles, tileScale, rifle, turret, shell, slowed, burning } = RULES;
  const { pace, cohesion, wave, spread } = RULES.squad;
  const { spacing, push, unitsPerTank } = RULES.unit;
  const { flowX, flowY, ground } = makeMap();
  const { x, y } = columns.Position;
  const { x: vx, y: vy } = columns.Velocity;
  const { x: bannerX, y: bannerY, team: squadTeam, losses } = columns.Squad;
  const { team, seed } = columns.Unit;
  const { team: turretTeam, seed: turretSeed, angle, heat: turretHeat } = columns.Turret;
  const { team: shellTeam, ticks: flight } = columns.Shell;
  const [health, heat] = [columns.Health.points, columns.Rifle.heat];
  const [slowTicks, burnTicks] = [columns.Slowed.ticks, columns.Burning.ticks];
  const [squadOf, turretOf, hullOf, targetOf, targetSeed] = Array.from(
    { length: 5 },
    () => new Int32Array(start.capacity + 1),
  );
  const [awayX, awayY] = [new Float64Array(size.entities), new Float64Array(size.entities)];

  const bounds = { x, y, width: side, height: side, capacity: size.entities };
  const { ids, xs, ys, found, sort, listLater } = pairGrid({ ...bounds, cell: spacing });
  const enemies = targetGrid({ ...bounds, team, cell: rifle.range / 2 });
  const { ids: enemyIds, found: victims, nearest, within } = enemies;
  const [units, turrets, shells] = [query(['Unit']), query(['Turret']), query(['Shell'])];
  const newUnit = spawner(['Position', 'Velocity', 'Unit', 'Health', 'Rifle', 'Slowed', 'Burning']);
  const newTurret = spawner(['Turret']);
  const newShell = spawner(['Position', 'Velocity', 'Shell']);
  const fallen: number[] = [];
  let [tick, serial] = [0, 0];

  const tileAt = (px: number, py: number) => ((py * tileScale) | 0) * tiles + ((px * tileScale) | 0);
  const confine = (coordinate: number) =>
    coordinate < 0 ? 0 : coordinate > side - 1 ? side - 1 : coordinate;

  function enemyOf(e: number, range: number): number {
    const place = nearest(x[e], y[e], range, 1 - team[e]);
    return place < 0 ? NOBODY : enemyIds[place];
  }

  function fight(list: Ids): void {
    for (let i = 0, count = list.length; i < count; i++) {
      const e = list[i];
      if (heat[e]-- > 0) continue;
      heat[e] = rifle.reload;
      const enemy = enemyOf(e, rifle.range);
      if (enemy === NOBODY) continue;
      health[enemy] -= Math.floor(rifle.damage * (1 + random(seed[e], tick)));
      slowTicks[enemy] = slowed.ticks;
    }
  }

  function fire(t: number, hull: number, distance: number): void {
    const heading = angle[t] + (random(turretSeed[t], tick, 1) - 0.5) * turret.spread;
    const e = newShell();
    x[e] = x[hull];
    y[e] = y[hull];
    vx[e] = cos(heading) * shell.speed;
    vy[e] = sin(heading) * shell.speed;
    shellTeam[e] = turretTeam[t];
    flight[e] = Math.ceil(distance / (shell.speed * dt));
    turretHeat[t] = turret.reload;
  }

  function aim(list: Ids): void {
    const { range, leash, patience, turn } = turret;
    for (let i = 0, count = list.length; i < count; i++) {
      const t = list[i];
      const hull = hullOf[t];
      let target = targetOf[t];
      // An id is reused, but a seed is not.
      if (target === NOBODY || seed[target] !== targetSeed[t]) {
        if ((tick + turretSeed[t]) % patience !== 0) continue;
        target = targetOf[t] = enemyOf(hull, range);
        if (target === NOBODY) continue;
        targetSeed[t] = seed[target];
      }
      const dx = x[target] - x[hull];
      const dy = y[target] - y[hull];
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance > leash) {
        targetOf[t] = NOBODY;
        continue;
      }
      const error = RULES.wrap(atan2(dy, dx) - angle[t]);
      angle[t] = RULES.wrap(angle[t] + Math.min(Math.max(error, -turn), turn));
      if (turretHeat[t] > 0) turretHeat[t]--;
      else if (Math.abs(error) < turn) fire(t, hull, distance);
    }
  }

  function fly(list: Ids): void {
    for (let i = list.length - 1; i >= 0; i--) {
      const e = list[i];
      x[e] += vx[e] * dt;
      y[e] += vy[e] * dt;
      if (--flight[e] > 0) continue;
      for (let k = within(x[e], y[e], shell.radius, 1 - shellTeam[e]) - 1; k >= 0; k--) {
        health[victims[k]] -= shell.damage;
        burnTicks[victims[k]] = burning.ticks;
      }
      destroy(e);
    }
  }

  function march(): void {
    for (const s of squads) {
      const tile = squadTeam[s] * tiles * tiles + tileAt(bannerX[s], bannerY[s]);
      bannerX[s] = confine(bannerX[s] + flowX[tile] * pace * dt);
      bannerY[s] = confine(bannerY[s] + flowY[tile] * pace * dt);
    }
  }

  /** Avoids, steers, moves and suffers. Each pair adds to both, so a unit's push is complete once it has met the later ones. */
  function advance(members: number): void {
    for (let i = 0; i < members; i++) {
      const px = xs[i];
      const py = ys[i];
      let pushX = awayX[i];
      let pushY = awayY[i];
      awayX[i] = awayY[i] = 0;
      for (let k = listLater(i) - 1; k >= 0; k--) {
        const j = found[k];
        const dx = px - xs[j];
        const dy = py - ys[j];
        const strength = push / (dx * dx + dy * dy + 1);
        pushX += dx * strength;
        pushY += dy * strength;
        awayX[j] -= dx * strength;
        awayY[j] -= dy * strength;
      }
      const e = ids[i];
      const tile = tileAt(px, py);
      const flow = team[e] * tiles * tiles + tile;
      vx[e] = Math.fround(flowX[flow] * pace + (bannerX[squadOf[e]] - px) * cohesion) + pushX;
      vy[e] = Math.fround(flowY[flow] * pace + (bannerY[squadOf[e]] - py) * cohesion) + pushY;
      let speed = ground[tile] / 16;
      if (slowTicks[e] > 0) {
        slowTicks[e]--;
        speed *= slowed.pace;
      }
      x[e] = confine(px + vx[e] * speed * dt);
      y[e] = confine(py + vy[e] * speed * dt);
      if (burnTicks[e] > 0) {
        burnTicks[e]--;
        health[e] -= burning.damage;
      }
      if (health[e] <= 0) fallen.push(e);
    }
  }

  function bury(e: number): void {
    losses[squadOf[e]]++;
    if (turretOf[e] !== NOBODY) destroy(turretOf[e]);
    seed[e] = NOBODY;
    destroy(e);
  }

  function enlist(s: number): void {
    const e = newUnit();
    const number = (seed[e] = serial++);
    x[e] = confine(bannerX[s] + offsetOf(number, 0) * spread);
    y[e] = confine(bannerY[s] + offsetOf(number, 1) * spread);
    vx[e] = vy[e] = slowTicks[e] = burnTicks[e] = 0;
    team[e] = squadTeam[s];
    health[e] = healthOf(number, size, RULES.unit.health);
    heat[e] = number % rifle.reload;
    squadOf[e] = s;
    turretOf[e] = NOBODY;
    if (number % unitsPerTank !== 0) return;
    const t = (turretOf[e] = newTurret());
    hullOf[t] = e;
    turretTeam[t] = squadTeam[s];
    turretSeed[t] = number / unitsPerTank;
    angle[t] = turretHeat[t] = 0;
    targetOf[t] = NOBODY;
  }

  function reinforce(): void {
    for (const s of squads) if (losses[s] >= wave) for (; losses[s] > 0; losses[s]--) enlist(s);
  }

  const step = () => {
    tick++;
    enemies.sort(units);
    units(fight);
    turrets(aim);
    shells(fly);
    march();
    advance(sort(units));
    while (fallen.length > 0) bury(fallen.pop()!);
    reinforce();
  };
  reinforce();
  return { step, digest };
};
