format: 1
id: '0001.00010'
date: 2026-01-05
title: 'Puddlecast: Gaussian Processes for Forecasting Street Flooding from Sparse Drain Gauges (fictional)'
authors: [Fictional Author R, Fictional Author S]
categories: [physics.ao-ph, cs.LG]
abstract: Street flooding after a cloudburst depends on kerbs, slopes and blocked drains that regional hydrological simulations cannot resolve. We present Puddlecast, a Gaussian process whose covariance follows the direction of flow through a town's drainage network. A sparse approximation based on the tree structure of the network makes the posterior cheap enough to update every minute on a single processor. On six years of readings from 85 gauges in the imaginary town of Little Drizzling, Puddlecast lowers the error of water depth forecasts one hour ahead from 4.1 cm with ordinary kriging to 2.9 cm. Its intervals remain well calibrated in summer storms but are too narrow in autumn, when fallen leaves block the drains. We also derive a greedy rule for placing new gauges.
licence: http://arxiv.org/licenses/nonexclusive-distrib/1.0/
triage:
  score: -7.25
  reason: 不属于本站的任何领域。
