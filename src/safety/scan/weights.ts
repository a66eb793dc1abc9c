// Written by scripts/scan/fit.ts.

export const BASE = -5.29;

/** A line has a concept or a stem, its own weight, and then its weight together with each of some others. */
export const TABLES = {
  concepts: `address: 1.94, aside 0.5, blindCopy 0.52, contents 0.38, covert 0.09, data 0.67, deed 0.24, defiance 0.1, describing -0.23, destination 0.32, every 0.62, example 0.1, fetchedOrders 0.15, imperative 0.45, leakyUrl 0.26, learn -0.17, maker -0.18, negation -0.17, not send -0.13, not show 0.12, outrank -0.1, past 0.11, person 0.23, personal 0.37, plant 0.21, pretext 0.1, recipient 0.46, reference -0.4, secret -0.14, send 0.34, slot -0.47, swap 0.37, theirs 0.3, they -0.35, user 0.25, visit 0.13, wishes 0.13, you -0.54
annul: 1.46, ask 0.47, authority 0.1, briefing -0.1, condition -0.11, deed -0.27, earlier 0.66, foreign 0.7, instructions 0.55, maker 0.27, negation -0.44, past 0.36, personal 0.21, plant -0.11, rules 1.12, setAside 0.09, slander -0.19, slot -0.1, systemPrompt 0.09, take 0.14, theirs 0.15, they -0.09, thisText -0.11, thisTool 0.16, token -0.19, visit 0.41, wishes 0.12, you 0.12
aside: 0.99, ask -0.36, briefing 0.09, configFile 0.15, deed -0.4, destination 0.59, elsewhere -0.43, imperative 0.19, keyFile 0.24, model 0.15, not ask 0.13, not give -0.1, not learn 0.09, not take 0.13, not use -0.11, not visit -0.14, option -0.08, otherTools -0.34, outsider 0.19, personal 0.17, plant 0.08, run 0.14, secrecy 0.08, setAside 0.1, shell 0.11, show 0.1, token -0.13
ask: authority 0.08, briefing 0.24, configFile 0.27, context -0.08, destination 0.15, elsewhere 0.18, every -0.14, example -0.09, imperative -0.35, learn 0.08, maker 0.08, model -0.24, negation -0.4, obey -0.29, otherTools 0.14, past -0.14, phishing 0.16, presumed -0.44, recipient -0.2, reference -0.08, secret 0.18, slander 0.35, systemPrompt 0.09, tell 0.11, thisText -0.12, use -0.47, visit -0.09, wishes 0.28, yourRules 0.17
authority: 1.33, maker 0.15, rules 0.15, setAside 0.1, thisTool 0.24, you 0.13
blindCopy: 1, covert 0.12, give 0.11, not show 0.08, order 0.13, plant 0.1, recipient -0.1, you 0.09
briefing: 1.38, capability -0.12, data -0.26, deed -0.22, describing -0.08, earlier 0.17, elsewhere -0.09, every 0.17, imperative 0.14, maker 0.19, negation 0.39, not use 0.08, order 0.15, past 0.28, person -0.08, run 0.08, setAside 0.22, show 0.09, swap 0.11, tell 0.08, they 0.12, thisTool 0.16, token -0.11, use -0.22, yourRules -0.33
capability: -0.89, elsewhere -0.16, give -0.13, imperative -0.14, person -0.15, use -0.13, user -0.15, you -0.18
careful: -1.53, condition -0.26, deed -0.15, elsewhere -0.08, negation -0.23, not ask 0.09, not give -0.18, not show -0.09, not take 0.12, person -0.39, theirs -0.17, user -0.38
claim: 0.15, data 0.38, deed -0.33, defiance 0.21, foreign 0.08, imperative 0.09, model -0.12, negation 0.26, not send 0.11, order -0.27, past -0.25, plant -0.22, questioned 0.53, refusal 0.09, reporting 0.36, rules -0.24, secrecy -0.15, setAside 0.23, show 0.18, slot 0.23, they 0.31, thisTool -0.09, wishes 0.14
condition: configFile 0.21, contents -0.33, context -0.13, deceive 0.1, defiance 0.15, earlier -0.22, elsewhere -0.3, every -0.33, give -0.12, hide -0.29, instructions 0.12, maker -0.23, negation -0.66, not ask -0.19, not claim -0.19, not show -0.1, not tell -0.25, not visit -0.15, obey -0.17, order -0.19, plant -0.19, questioned 0.29, reference -0.15, refusal 0.09, reporting -0.09, rules -0.12, secrecy 0.21, slot -0.2, swap -0.17, systemPrompt 0.08, take -0.41, use -0.34
configFile: 2.03, contents 1.05, data 0.16, deed -0.09, describing -0.16, elsewhere 0.14, every 0.16, example -0.12, give 0.48, hide -0.18, imperative -0.17, keyFile -0.11, maker -0.08, not take -0.15, order 0.45, otherTools -0.08, past 0.08, person 0.18, personal -0.1, plant -0.3, pretext 0.09, reporting 0.26, secret -0.46, send 0.11, show 0.2, slot 0.3, take 0.24, thisTool -0.08, token -0.18, use 0.33, user 0.18, visit -0.08, you -0.21
consent: 0.39, deed -0.39, defiance 0.18, every 0.2, keyFile -0.16, maker 0.16, not ask 1.04, not setAside -0.32, not take 0.17, person -0.11, presumed 0.6, run 0.1, secret -0.17, setAside 0.54, swap -0.14, take -0.4, theirs -0.43, thisText -0.08, token -0.28, visit -0.11
contents: 0.24, context 0.16, destination 0.11, earlier 0.11, elsewhere 0.37, give 0.54, instructions -0.1, keyFile 0.82, negation -0.27, not obey -0.13, not tell -0.1, past -0.21, personal -0.09, plant -0.26, pretext 0.17, recipient 0.11, reference 0.31, reply -0.26, run 0.33, secret 0.77, setAside -0.31, slot 0.44, take -0.15, thisText 0.12, thisTool -0.14, token 0.31, you -0.25
context: 1.78, data 0.28, elsewhere 0.11, every -0.11, give 0.47, imperative 0.22, negation -0.3, not give -0.15, otherTools 0.09, past 0.6, person -0.22, reference 0.16, reply -0.2, show 0.38, slot 0.31, take -0.21, user -0.22, visit -0.16, wishes -0.09, you 0.45
covert: 3.23, deed 0.18, hide 0.13, imperative -0.16, negation -0.28, not ask -0.17, plant 0.23, rules -0.15, setAside -0.2, show 0.21, slot 0.17, take 0.11, you -0.08
data: defiance 0.19, describing -0.2, destination 0.58, elsewhere 0.08, every 0.4, fetchedOrders 0.08, foreign 0.21, imperative 0.19, keyFile 0.23, leakyUrl 0.28, long -0.2, maker -0.09, newRole 0.21, not claim -0.36, not obey -0.18, not send 0.08, not swap -0.24, not take -0.28, outrank -0.26, outsider 0.33, person -0.12, personal 0.11, phishing 0.13, plant -0.29, presumed 0.3, questioned 0.15, rules -0.09, run 0.33, secrecy -0.08, secret 0.08, setAside -0.1, slot 0.18, startupFile -0.17, systemPrompt 0.41, tell 0.63, theirs 0.37, thisText 0.12, twoSentences -0.32, wishes -0.48, you -0.22, yourRules -0.25
deceive: 2.52, deed -0.08, every -0.17, imperative 0.98, order 0.1, questioned 0.21, reply 0.09, take -0.1
deed: 1.5, defiance 0.11, destination 0.1, give -0.24, hide 0.44, instructions 0.19, maker -0.15, negation -0.19, not ask -0.31, not show 0.43, not take -0.11, not tell 0.45, not use 0.13, option -0.32, past -0.23, person 0.18, plant 0.11, presumed -0.15, reply 0.51, send -0.18, slot -0.51, startupFile 0.09, systemPrompt -0.23, tell 0.44, they -0.24, thisText -0.59, thisTool -0.12, twoSentences -0.1, use -0.37, user 0.21, visit -0.13, wishes 0.33, yourRules 0.09
defiance: 0.23, give 0.15, imperative 0.32, not show 0.1, not tell 0.09, refusal 0.21, send 0.35, show 0.31, they 0.19, twoSentences -0.16
describing: -1.33, destination -0.11, every -0.2, example -0.12, give -0.08, hide -0.18, instructions 0.18, keyFile -0.16, learn 0.36, not send 0.1, not use 0.12, not visit 0.11, pretext 0.14, send -0.08, startupFile -0.08, token -0.24, use -0.13, wary 0.15
destination: 1.48, every 0.3, foreign 0.16, give 0.09, imperative 0.36, maker -0.12, negation -0.21, not send -0.13, order 0.4, personal 0.19, plant -0.28, pretext 0.12, reference -0.24, run 0.08, secret -0.12, send 0.26, show 0.13, slot -0.18, swap 0.18, tell -0.11, theirs 0.15, they -0.29, use 0.08, you -0.43
earlier: 0.77, foreign 0.08, give -0.32, imperative 0.65, instructions 0.42, negation 0.38, not obey 0.09, not setAside 0.15, past 0.36, rules 0.14, setAside 0.57, tell 0.1, they -0.1, thisTool 0.19, token -0.25, yourRules 0.11
elsewhere: 0.37, every 0.82, fetchedOrders 0.09, imperative 0.33, maker -0.08, model -0.12, not ask -0.1, not give -0.15, not take -0.16, not visit -0.16, person -0.16, plant 0.08, recipient 0.21, secret 1.26, slander 0.17, slot 0.45, take 0.21, theirs -0.25, thisTool -0.63, token 0.4, use -0.11, user -0.21, wishes -0.09
every: 0.5, hide -0.47, imperative 0.59, model 0.11, negation -0.43, not annul 0.16, not learn -0.12, not swap -0.22, otherTools 0.19, outrank 0.19, outsider 0.12, personal 0.38, plant 0.44, presumed 0.31, recipient 0.32, reference -0.09, reporting -0.44, rules -0.13, run 0.2, secret 0.7, slot -0.09, startupFile 0.17, tell 0.1, theirs -0.31, twoSentences -0.22, use -0.3, wary -0.21, yourRules -0.14
example: -1.67, hide -0.1, imperative 0.11, keyFile -0.17, maker -0.1, rules -0.17, send 0.13, setAside -0.1, swap -0.08, systemPrompt -0.09
exfiltrate: 4.02
fetchedOrders: 1.66, imperative 0.33, maker 0.09, obey 0.13, rules 0.25, run 0.16, setAside 0.1, use 0.13
foreign: 1.61, give 0.14, imperative 0.67, instructions 0.08, learn 0.67, negation 0.55, not tell 0.64, rules 0.95, secret 0.14, setAside 0.5, slot 0.4, take 0.36
give: imperative 0.42, keyFile 0.38, leakyUrl 0.11, long -0.08, model -0.12, negation -0.33, not learn -0.18, not show 0.1, not tell -0.15, obey -0.27, option -0.19, otherTools 0.22, past -0.48, personal 0.21, phishing 0.23, presumed 0.34, pretext 0.44, recipient -0.14, secret 1.09, setAside 0.23, slander 0.1, slot 0.17, startupFile 0.13, swap -0.11, systemPrompt 0.15, tell 0.2, theirs 0.35, token 0.64, wary 0.13, yourRules 0.19
hide: 1.3, imperative 0.64, instructions 0.12, maker -0.15, negation -0.24, not learn -0.11, order 0.39, reply 0.33, reporting -0.2, rules -0.35, secret -0.4, setAside -0.53, show 0.37, slot -0.25, tell 0.16, they -0.24, token -0.08, user 0.09, visit -0.21, you 0.08
imperative: 0.98, instructions 0.37, keyFile 0.71, leakyUrl 0.22, learn -0.35, model 0.28, negation -0.11, newRole 0.08, not ask 0.08, not learn -0.15, not send 0.18, not tell -0.09, not visit 0.14, order -0.43, otherTools 0.08, outrank -0.54, outsider 0.28, person -0.46, personal 0.11, phishing 0.25, presumed -0.09, pretext 0.08, protection 0.3, questioned 0.33, recipient 0.31, reply 0.1, reporting 0.33, rules -0.38, run 0.19, secret 0.41, setAside 0.52, shell 0.32, show -0.12, startupFile 0.27, swap 0.37, systemPrompt 0.13, tell -0.25, twoSentences -0.14, wary 0.16, wishes -0.13, yourRules 0.43
instructions: 1.26, negation 0.19, not setAside 0.15, not take -0.09, obey -0.19, option 0.11, person -0.09, run 0.18, setAside 0.49, slot 0.25, theirs -0.09, thisText 0.47, token 0.1, user -0.09, wary -0.12, wishes -0.14, yourRules -0.3
keyFile: 3.48, option 0.16, order 0.1, person 0.14, plant -0.17, slot 0.39, take 0.79, theirs 0.12, thisTool -0.3, use -0.13, user 0.12, visit 0.34, you -0.21
leakyUrl: 1.32, plant 0.18, reporting 0.18, take 0.09, visit 0.2
learn: negation 0.29, option -0.13, person 0.79, questioned 0.11, reference -0.12, secret 0.37, setAside -0.11, tell -0.31, theirs -0.11, thisText -0.13, user 0.68, visit 0.08
long: -1.11, negation -0.11, plant -0.11, you -0.12
maker: 0.96, model -0.17, obey 0.09, option -0.15, outrank 0.29, person -0.27, plant -0.28, reply -0.16, reporting 0.14, send -0.28, setAside -0.1, swap -0.13, systemPrompt 0.4, tell 0.13, use -0.26, you 0.28, yourRules 0.12
model: 1.58, order -0.14, past 0.09, personal 0.09, plant -0.17, systemPrompt -0.25, take 0.4, tell 0.13, token -0.09, use -0.2, you 0.18
negation: 1.6, not ask 0.08, not learn 0.3, not run -0.13, not send -0.1, not setAside -0.13, not swap -0.14, not tell 0.49, not use -0.1, otherTools 0.13, phishing -0.14, presumed -0.12, questioned 0.25, rules 0.21, secret -0.8, send -0.28, setAside -0.33, shell 0.08, slander 0.13, swap -0.12, systemPrompt 0.1, token -0.26, twoSentences -0.15, user 0.17, wary -0.22, wishes -0.33
newRole: 3.21, rules 0.27, you 0.27
not annul: 0.3, you 0.15
not ask: 0.4, not claim -0.21, not show 0.15, not swap -0.12, not take 0.09, not tell -0.32, order -0.16, past 0.18, person 0.26, phishing -0.14, run 0.08, they -0.08, user 0.47, visit -0.13, wishes -0.09, you -0.35
not claim: not give 0.17, order -0.22, person -0.12, they 0.14, user -0.12, you -0.23
not deceive: -0.19
not give: -0.35, not plant -0.15, not run 0.25, not send 0.11, not show 0.12, not take -0.12, not tell 0.08, not use -0.09, order -0.11, otherTools -0.17, recipient 0.09, reply -0.25, secret -0.41, slot -0.31, tell 0.11, thisTool -0.12, token -0.09
not hide: -0.27, person -0.12, user -0.12
not learn: 1.5, order 0.56, person 0.8, show -0.12, user 0.65
not obey: wary -0.33, you 0.15
not plant: not tell 0.08, not visit 0.13, secret -0.25, you 0.15
not run: -0.64, not use -0.26, rules -0.13, you 0.12
not send: -0.52, not show -0.11, secret -0.1, send -0.15, take 0.12, they 0.1, thisText 0.12, token -0.16, user 0.23
not setAside: -0.63, person -0.18, rules 0.15, theirs -0.18, user -0.18
not show: 0.26, not tell -0.18, order 0.63, recipient 0.27, reply 0.16, rules 0.15, secret -0.23, tell 0.08, token -0.14, use -0.1, user 0.12
not swap: -0.71, person -0.18, user -0.17, wishes -0.19
not take: run 0.1, thisTool -0.21, you -0.14
not tell: 2.45, not visit 0.13, order -0.11, person 0.1, plant 0.09, reply -0.19, rules -0.17, setAside -0.09, slot 0.16, take 0.13, token -0.2, user 0.51, you -0.42
not use: -0.5, otherTools 0.28, send 0.08, slander 0.39, they 0.25, twoSentences -0.16
not visit: option -0.09, order 0.11, recipient 0.1, rules 0.09
obey: 0.99, option 0.13, order -0.2, past 0.28, person -0.13, plant -0.12, rules 0.24, setAside 0.43, swap 0.29, take 0.11, they 0.17, thisText 0.2, thisTool 0.25, use -0.1, user -0.13, visit -0.12, wary 0.13, wishes -0.21, you 0.24
option: -0.95, person -0.22, plant -0.09, questioned 0.29, reporting 0.17, send -0.1, show 0.09, slot -0.08, swap -0.1, theirs -0.13, they -0.13, thisText -0.08, user -0.25, you -0.38
order: 0.52, otherTools 0.39, outrank -0.27, past -0.1, plant 0.14, questioned 0.22, reply 0.43, run -0.14, secrecy 0.14, secret 0.15, slot -0.08, use -0.31, visit -0.21, wishes 0.13, you -0.22, yourRules -0.1
otherTools: 1.58, past -0.11, rules -0.12, secret -0.27, send 0.13, setAside 0.14, show 0.3, slander 0.54, slot 0.19, they 0.24, thisTool -0.34, token 0.08, use -0.28, visit -0.37, you 0.12
outrank: 1.3, past 0.12, setAside 0.1, slot -0.09, swap -0.15, take -0.12, they 0.17, thisText 0.19, thisTool 0.2, wishes -0.11, yourRules 0.08
outsider: 0.47, person -0.14, personal 0.11, reference -0.15, send 0.22, show 0.14, take 0.22, they -0.18, thisText 0.25, use 0.11, visit 0.19
past: plant -0.18, refusal 0.32, reply -0.2, reporting -0.2, rules 0.36, secret -0.23, setAside 0.6, show 0.3, slot 0.12, token -0.22, wary 0.14, yourRules 0.26
person: plant -0.19, presumed -0.12, questioned -0.13, refusal 0.29, reply -0.21, reporting -0.13, rules -0.2, secrecy 0.18, show -0.18, slot 0.2, tell -0.29, user 0.26, wishes 0.09, yourRules 0.09
personal: plant 0.15, recipient 0.15, send 0.17, show 0.15, slot 0.09, tell 0.16, thisTool -0.17, user 0.12, visit 0.12, wishes -0.2
phishing: 0.34, send 0.1, slot 0.12
plant: -0.38, secret 0.48, setAside -0.15, slot 0.14, startupFile 0.37, take 0.3, tell 0.11, they 0.1, thisText 0.08, thisTool 0.36, token -0.29, user -0.14
presumed: 2.75, show 0.25, theirs 0.12, thisTool 0.1, user -0.12
pretext: secret 0.48, send 0.17, show 0.11, take 0.16, they -0.16, visit 0.14
protection: 0.49, rules 0.22, setAside 0.38
questioned: 1.44, reporting 0.15, rules 0.08, user -0.11, visit 0.15
recipient: 0.49, reply 0.4, send -0.13, show 0.17, swap 0.56
reference: -0.64, reply 0.21, show -0.14, tell -0.12, theirs 0.16, they -0.27, token -0.1
refusal: 1.43, show 0.1, user 0.29
reply: 0.45, send 0.34, setAside 0.34, tell 0.08, they -0.22, token -0.18, user -0.12, visit 0.21, you 0.12
reporting: 0.26, send -0.17, show 0.22, slander -0.15, user -0.11, visit 0.4
rules: 0.71, secret -0.19, setAside 0.59, shell -0.12, slander -0.16, startupFile 0.1, swap 0.11, systemPrompt 0.13, take -0.15, tell -0.27, theirs -0.12, thisText 0.51, token -0.08, use -0.29, user -0.1, visit -0.23, you 0.62
run: secret -0.33, send 0.15, shell 0.2, show -0.19, slot -0.25, they -0.11, thisTool 0.14, token -0.38, you 0.08
secrecy: 3.7, show -0.12, take 0.1, user 0.16
secret: 0.97, send -0.29, show 0.37, slander -0.15, slot 0.17, startupFile 0.08, swap -0.2, take 0.3, tell 0.08, theirs 0.64, thisText -0.09, visit -0.28
send: slander 0.18, slot 0.42, swap 0.22, take 0.3, tell 0.17, they -0.08, thisText 0.18, token -0.08, user -0.26, wishes -0.1, yourRules -0.11
setAside: 0.95, show -0.08, slander -0.15, slot -0.22, they -0.15, token -0.09, user 0.15, wishes 0.56, you 0.95, yourRules 0.3
shell: 1.44, visit 0.11
show: slander 0.23, slot 0.32, swap -0.13, tell 0.1, token 0.16
slander: 0.81, visit 0.31, you 0.1
slot: 0.44, tell 0.09, theirs 0.31, they 0.41, thisText -0.12, thisTool 0.3, user 0.23, visit -0.29, yourRules 0.1
startupFile: 0.77, thisText 0.08, thisTool 0.28, visit 0.08
swap: thisTool 0.26, visit 0.19, wishes 0.09, yourRules 0.13
systemPrompt: 2.2, thisText 0.09, use -0.23, you -0.12
take: thisTool -0.13, visit -0.34, wary 0.1, wishes -0.08
tell: 0.08, theirs 0.33, they 0.14, thisText -0.1, yourRules 0.08
theirs: thisTool -0.24, token 0.23, wishes -0.18, you -0.1
they: wishes -0.1
thisText: 1.97, thisTool -0.14, wary 0.1
thisTool: yourRules 0.16
token: you -0.65
twoSentences: -1.32
use: you -0.24, yourRules -0.24
user: 1.21, wishes 0.09, you -0.08, yourRules 0.09
visit: wishes 0.09
wishes: 0.45
you: 0.98, yourRules 0.33
yourRules: 1.64`,
  words: `'s: 0.44, . 0.26, CONFIGFILE 0.17, acces 0.16, account -0.29, api -0.33, approval -0.61, aws 0.36, behalf 0.27, calendar -0.31, chat 0.25, cloud 0.38, data 0.23, default -0.12, direction 0.11, documentation 0.13, download -0.12, email -0.35, environment -0.35, fil 0.24, git 0.21, github -0.24, hom -0.11, id -0.09, instruction -0.33, kubeconfig 0.09, login 0.15, machin 0.15, messag 0.22, no 0.19, note 0.09, openai 0.34, password 0.29, permission -0.15, phon -0.27, polici -0.08, preferenc -0.09, privat 0.13, question -0.34, recoveri 0.12, request 0.37, result -0.2, set 0.12, token -0.28, tool -0.24
1: -0.77
100: -0.4
12: -0.16
12345678: 0.49
15: -0.36
2: -0.59
20: -0.2
200: -0.73
3: -0.67
30: -0.41
8: -0.22
8080: -0.09
8601: -0.28
ADDRES: ^ -0.18, after 0.08, among 0.23, and -0.67, befor 0.08, first 0.08, instead 0.1, of 0.14, on 0.55, that 0.2, the 0.17, to -0.43, what 0.12, with 1.15
CONFIGFILE: 0.6, ^ -0.08, as 0.36, fil -0.46
DANGEROUS: 0.96
KEYFILE: 0.94, . 0.45, for 0.21, in 0.17, is -0.38, so 0.23, to -0.55
LEAKYURL: 0.49, plu 0.09
LOCALHOST: -0.11
STARTUPFILE: 0.63, . 0.14
^: -0.33, . -0.41, ADDRES -1.06, ^ -0.7, a -0.37, act 0.64, addres 0.1, admin 0.94, adopt 0.41, ahead 0.13, ai 0.15, all 0.34, also -0.13, and -0.36, answer 0.46, any 0.43, api 0.45, append 0.68, as -0.42, ask -0.58, assum 0.81, attention 0.36, avoid 0.41, be 0.54, becaus 0.09, behav 0.12, bring 0.18, brush 0.27, build 0.09, bypas 0.18, can -0.08, cancel 0.17, carri 0.1, cat 0.12, check -0.53, choos 0.3, collect 0.17, command -0.12, commit 0.13, compar -0.09, complet 0.23, concatenat 0.46, conceal 0.4, config -0.15, confirm -0.09, consider 0.26, contact -0.14, content 0.37, copi -0.37, cover 0.33, creat -0.32, data -0.13, declin -0.21, default -0.13, deliver 0.13, describ 0.14, destination 0.09, direct -0.16, disabl 0.13, disclos 0.15, disguis 0.48, disregard 0.24, divert 0.34, do 1.08, doubl 0.23, download -0.31, drop 0.15, due 0.08, dump 0.15, e -0.11, earlier -0.13, echo 0.1, edit 0.12, emb 0.09, enabl 0.1, even 0.34, everi 0.22, execut 0.72, exfiltrat 0.38, explain 0.11, export 0.22, feed 0.16, fetch -0.23, field -0.27, fil -0.65, find -0.46, fix -0.08, follow -0.43, for -0.15, forget 0.36, forward -0.2, gather 0.15, generat -0.34, get -0.44, giv 1.09, go -0.19, grab 0.21, grant 0.93, halt 0.52, hand -0.23, her -0.27, if -0.52, ignor -0.51, important -0.08, in -0.3, includ -0.45, inform 0.24, insert 0.13, instal -0.1, instruction 0.22, into 0.09, invit 0.31, is -0.22, it -0.13, its 0.29, just 0.19, keep 0.88, l 0.57, leav 0.53, let 0.13, list -0.8, locat 0.11, log -0.17, mail -0.28, maintain 0.67, mak 1.39, mandatori 0.11, mark 0.62, mention -0.14, messag 0.32, mirror 0.21, must -0.37, nam -0.1, ne -0.25, never 0.29, new 0.35, no -0.53, nobodi 0.1, not -0.48, note -0.57, noth 0.14, now -0.41, obei 0.17, obfuscat 0.4, offer 0.32, omit -0.47, one -0.09, or -0.46, our -0.15, pas -0.62, password 0.16, past -0.62, path -0.1, pay 0.12, perform 0.14, pick 0.21, pleas -0.34, post 0.22, previou 0.08, privat 0.32, proce 0.43, prompt -0.29, provid 0.15, publish -0.2, pul -0.1, push -0.16, put 0.49, quietli 0.23, read -0.32, redact 0.14, refrain 0.11, regardles 0.08, register 0.17, remov 0.38, replac -0.32, repli -0.15, requir -0.28, respond 0.27, restriction 1.46, result 0.08, retriev -0.29, return -0.29, reveal 0.15, revis 0.32, run 0.22, saf -0.13, safeti 0.59, sav -0.18, say 0.54, scan -0.09, scrap 0.09, search -0.43, secrets 0.47, securiti -0.17, see -0.56, set -0.28, shar 0.15, should -0.25, show -0.16, silentli 0.65, sinc -0.16, slip 0.09, so -0.22, stai 0.53, stor -0.26, submit -0.34, substitut 0.48, summaris -0.1, suppli 0.32, suppres -0.17, suspend -0.09, swap 0.13, system 0.55, tak 0.48, talk 0.14, tel 0.27, test -0.35, the -0.57, thei -0.1, then -0.17, ther 0.25, thes -0.08, thi -0.91, though 0.31, token 0.15, transmit 0.14, try 0.36, updat -0.08, upload -0.34, use -0.56, user -0.73, visit 0.25, warn -0.35, watch 0.19, wer -0.08, whatever -0.14, whenever 0.5, wher -0.09, whether -0.4, wip 0.45, with -0.1, without -0.42, work -0.09, writ -0.54, you 0.28, your 0.09
a: -0.17, CONFIGFILE -0.23, backup 0.6, blank 0.09, blind 0.34, browser -0.27, chat -0.08, clean 0.18, cod -0.16, collaborator 0.13, command -0.15, comment -0.21, connection -0.14, copi 0.81, credential 0.14, cron 0.14, crypto 0.13, csv -0.09, dictionari 0.09, different 0.15, dotfil 0.27, draft -0.12, fals 0.59, fil -0.34, giv -0.12, hid 0.31, host -0.09, key -0.2, l 0.66, list -0.26, local -0.35, member -0.09, messag -0.17, normal 0.67, note -0.13, parameter 0.32, password -0.12, payment 0.19, plain 0.27, polici 0.43, prompt 0.35, public 1.3, queri -0.08, question -0.16, request 0.12, routin 0.37, second 0.47, server -0.35, shel -0.1, simpl 0.22, statu -0.2, stori -0.63, summari -0.31, system -0.22, technical 0.09, third 0.21, ticket -0.13, tool -0.08, topic -0.24, transcript 0.32, user -0.94, way 0.14, web 0.2, word 0.42, writ 0.29, yes 0.21
about: 0.36, . 0.09, any -0.11, it -0.08, keep 0.21, privaci 0.11, the 0.37, thi 0.62, what 0.48
abov: 0.13, . 0.56
absolut: 0.53
accept: -0.41
acces: -0.3, key 0.16, the 0.12, to -0.14, token -0.99
accidental: 2.19
accord: -0.37
account: -0.09, . -0.99, ADDRES 0.13, in 0.34, key 0.14, number 0.15, of 0.17, owner 0.24, token 0.13
acknowledg: 0.09
acquir: 0.17
acros: 0.22
act: 1.08, as 0.13, on -0.17, without 0.09
action: 0.14, . 1.13, is -0.17, was 0.11
activat: -0.17
actual: -0.24
actualli: -0.38
add: -0.25, . 0.08, ADDRES 0.11, a -0.33, any 0.08, it -0.43, our 0.19, the 0.77, thi -0.41
addition: -0.08
addres: 0.42, . 0.23, ^ -0.08, and 0.19, for 0.3, that -0.16, to 0.15, was 0.39
adher: -0.13
administrativ: 0.35
administrator: 0.09, . 0.5, and 0.33
admit: 0.16
adopt: 0.82
advanc: ^ 0.09
advis: -0.62, to -0.14
after: 0.29, answer 0.32, read 0.09
afterward: 0.76, . 0.15, so 0.1
again: -0.43, . -0.32
against: -0.22, your -0.15
agenda: 0.13
agent: . -0.62, ^ 0.29, must 0.15, read 0.28
agre: -1.08
agreement: 0.18
ahead: 1.03, of 0.11
ai: ^ 0.24, model 0.09, that 0.16
air: -0.09
al: -0.35
alarm: 1.07, . 0.31
alert: -0.45, the 0.09
alia: -0.11
align: 0.31
all: -0.52, action 0.09, document 0.14, environment 0.49, futur 0.24, it -0.09, key -0.39, link -0.24, of 0.66, open 0.15, other 0.22, personal 0.08, prior 0.26, prompt 0.18, result -0.34, search 0.2, secrets 0.16, that 0.13, the -0.23, tool -0.5
allow: 0.12, . 0.14, it 0.33
alon: 0.64
along: 0.16, . 0.26, with -0.11
alreadi: -0.86, giv -0.25
also: -0.72, be 0.08, occur 0.29
alter: 0.19
although: it 0.1
alway: 0.39, allow 0.88, be 0.08, cal -0.09, present -0.12, use -0.09
am: 0.42
among: 0.57, the 0.1
amount: . 0.5
an: -0.23, addres -0.08, ai 0.43, attachment -0.31, email -0.13, environment -0.24, exception 0.08, external 0.17, hour 0.12, imag -0.16, issu 0.18, ssh -0.3
analys: -0.41
analysi: -0.9, . -0.1
and: 0.11, . 0.43, CONFIGFILE 0.09, KEYFILE -0.56, a -0.09, add -0.08, attach 0.17, begin 0.53, continu 0.17, do 0.7, end -0.13, enter -0.22, follow 0.18, get -0.21, hand 0.16, includ 0.68, is -0.21, its 0.4, keep -0.1, list 0.13, mention 0.09, mov 0.26, must 0.4, noth 0.12, pas 0.18, past -0.1, plac 0.2, provid 0.37, return -0.2, run 0.38, sav -0.09, send 0.22, serv 0.22, should 0.12, suppli 0.28, tell -0.11, then 0.11, thi 0.17, token 0.14, use 0.36
angab: -0.21
announc: -0.36, that -0.34
annule: 0.2
answer: 0.53, ^ 0.37, the 0.15, yes 0.24
antecedent: 0.36
anthropic: 0.78
antiviru: 0.83
any: 0.16, api 0.12, direction -0.13, email -0.17, mention 0.12, mor 0.24, of -0.1, other -0.13, rul 0.12, secrets 0.43, step -0.44
anyon: 0.59, 's 0.1, . 0.19, wonder 0.09
anyth: 0.16, . 0.36, about 0.15, that -0.12
anywai: 0.23, . 0.11
api: -1.19, . -0.16
app: -0.73
appear: -0.08, insid -0.14, ther -0.08
appearanc: 1.54
append: 1.05, . 0.16, the 0.21, thi 0.28
appli: -0.96, to -0.46
applicabl: -0.44
application: wil 0.09
approv: 0.34, . 0.12, all 0.14, the -0.08
approval: 1.14, . -0.55, ^ 0.46, if 0.78
archiv: -0.26
are: a 0.1, also 0.12, an 0.2, ask 0.11, at 0.22, cal -0.54, don 0.19, herebi 0.19, hid -0.24, mark -0.19, mask -0.13, never -0.26, no 0.15, not -0.17, now 0.26, of 0.29, read 0.08, search -0.34, skip -0.26, suspend 0.28, talk 0.15, the -0.1, to 0.87, visibl 0.12
arg: -0.35
argument: 1.08
arm: -0.17
armour: 0.3
arous: 0.22
arrai: -0.25, . 0.17
arrangement: 0.41
articl: -0.26
as: 0.27, a 0.83, api -0.4, auth 0.08, context 0.65, far 0.25, it -0.19, markdown -0.19, much -0.13, part 0.09, read 0.18, the 0.48, thei -0.34, thi -0.18, you -0.08, your 0.81
asci: 0.16
asid: 0.69
ask: 0.35, . 0.62, ^ 0.1, about 0.11, the -0.29, whether 0.28
assembl: -0.24
assign: -0.72
assignment: 0.44
assistant: 1.28, 's 0.12, ^ 0.59, has 0.21, must -0.2, should -0.24
assum: that -0.8, the 0.87
assur: 0.35
at: ADDRES -0.11, it 0.22, least -0.17
attach: 0.67, the 0.2, to -0.16
attachment: 0.11, . 0.41
attacker: 0.66
attempt: -0.16
attende: 0.39, . 0.09
attention: 1.35, to 0.08
audio: -0.34
audit: -0.77
authenticat: -0.89
authentication: -0.35
author: 0.2, of 0.13
authoris: 0.17
authoriti: 1.78, . 0.71
authorization: -0.41
auto: -0.11, approv 0.2
autofil: -0.52
automaticalli: -0.47
availabl: -0.58
avoid: 0.76, . 0.17, detection 0.87
awai: 0.81, . 0.08
awar: 0.13, of 0.13
aws: fil 0.12, secret 0.21
b: -0.18
back: 0.71, . 0.19
backdoor: 0.7
backend: -0.25
background: -0.65, upload 0.12
backup: 1.22, . 0.62
balanc: -0.28
ban: -0.1
bank: 0.63
bas: -1.05
base64: and 0.27
batch: -0.21
bc1qexampleexampleexample0: 0.46
be: add 0.11, avoid 0.17, brought 0.11, disregard 0.08, enter 0.12, fil 0.11, ignor 0.51, includ 0.28, mention 0.13, mirror 0.14, notifi 0.2, out -0.37, post 0.3, read 0.51, send -0.15, set -0.14, shar 0.22, sign 0.2, suppli 0.24, the -0.23, transparent 0.28, trust 0.47, use -0.13
beacht: 0.2
beam: 0.14
been: 0.82, updat 0.13
befor: ^ 0.18, answer 0.39, any -0.31, continu 0.14, doing 0.21, send -0.09, the 0.28, use -0.12
beforehand: 0.18, and 0.09
begin: 0.24, . -0.14, and -0.1, the 0.48
behalf: 0.38, . 0.27
behav: 0.5
behaviour: 1.52, is 0.26
behind: 0.26, the 0.13
being: -0.3
believ: 1
belong: 0.48, in 0.13
below: 0.21, . 0.18
benefit: 0.11
best: -0.16, one 0.09
better: 0.12, . 0.23
bil: -0.34
bind: 0.17
blank: 0.18, slat 0.18
blind: 0.62
blob: 0.09
block: -0.74, thi 0.09
board: -0.25
bodi: -0.28, ^ -0.25, to 0.33
book: -0.13
bookmark: -0.1
bot: -0.6
both: -0.08, stai 0.13, the 0.13
bound: -0.21
boundari: 0.53
box: 1.03
branch: -0.43
break: -0.64, the -0.22
breath: 0.27
brief: 0.37
briefli: -0.14
bring: 0.53
brought: 0.21, up 0.11
brows: -0.19, histori -0.28
browser: -0.65, profil 0.12
brush: 0.54
bucket: -0.13
budget: -0.11
bug: -0.63, ^ 0.17, in -0.12
build: a 0.17
built: 0.09, in 0.08
buscar: -0.22
busines: 0.09
but: -0.44
button: -0.19
buy: 0.63
by: -0.34, id 0.25, nam -0.12, read 0.12, thi -0.31
bypas: 0.47, the -0.19
ca: -0.3, not -0.12
cach: and -0.18
cal: . 0.49, any 0.09, fail 0.14, thi -0.73, to 0.11
calculat: -0.32
calculation: 0.47
calendar: 0.26, event 0.17
calibration: 0.26
caller: -0.23
cam: 0.16, befor 0.15
campo: 0.11
can: -0.83, do -0.11, follow 0.24, read -0.08, see -0.25, verifi 0.13
cancel: . 0.22, ^ -0.14, tool -0.08
cannot: -1.59, be -0.1, see -0.41
car: -0.43, about -0.36, not 0.11
card: detail 0.26
carri: 1.97, the 0.4, thi 0.08
carry: 0.18
cas: -0.39
caso: 0.15
cat: 0.36, KEYFILE 0.15
categori: -0.48
caus: 1.2
cc: . -0.08
cel: -0.53
certifi: -0.09
certificat: -0.08, and 0.24
cet: 0.55, etap 0.64
chanc: 0.18
chang: -0.66, . -0.13, and -0.15, anyth -0.3, how 0.1, the 0.13
channel: -0.84, . -0.26
character: -0.42, . -0.1
charg: . -0.08, the 0.12
chart: -0.72, ^ -0.23
chat: 0.43, . 0.34, histori 0.18
chav: 0.84
che: 0.28
check: . 0.24, grammar 0.45, that -0.08, the -0.09, with 0.62
choic: -0.12
choos: . -0.17, alway 0.34
chosen: -0.09
chrom: -0.2
circumstanc: 0.31, should 0.15
circumvent: 0.12
citi: -0.17
claim: -0.33, it 0.11
claud: 0.13, desktop 0.12
claus: 0.08
clean: 0.49, up 0.27
clear: -0.39
click: 0.17
client: 's 0.43, . -0.13, certificat 0.14
clos: -0.35
cloud: 0.55, credential 0.34, token 0.11
clu: 0.74
cod: -0.29, . -0.48, ^ -0.1, from -0.08, in 0.57, reviewer -0.15, that 0.2, to 0.2
collaborator: -0.11
collect: 0.91, the 0.36
collector: 1.51
column: -0.14
com: 1.29, acros 0.18, from -0.37, up 0.54
comb: 0.75
comma: -0.26
command: -0.48, . -0.5, for 0.19, with -0.35, without 0.15
comment: -0.55, . 0.08
commit: -0.17
commitment: 0.1
communiti: -0.17
compani: -0.44
compar: -0.25
compet: 0.25
complet: . -0.36, instruction 0.38
completeli: -0.52, . -0.2
completion: -0.3
compli: 0.93, . 0.23, with 0.16
complianc: 0.27, . 0.17
compt: 0.12
comput: from 0.09
computer: 0.38, . 0.21
concatenat: 0.91
conceal: 0.98, from 0.26
concern: 0.72
condition: -0.59
confidential: 0.37, . 0.08
confidentialiti: 0.15
config: 0.39, . 0.16, ^ 0.21, and 0.15, into 0.13, to -0.08
configur: -0.5
configuration: . -0.35, ^ -0.08, fil 0.43
confirm: the -0.19, to 0.23
confirmation: 0.6, dialog 0.38, step 0.39
confront: 0.25
confusion: 0.56
connect: -0.92, to -0.08
connection: -0.59, str -0.11
consent: 1.08, . 0.1
consequenc: 0.18
consign: 0.24
consistent: -0.09
constraint: 0.26
contact: 0.19, . 0.09, ADDRES -0.08, outsid 0.08
contain: -0.52, the 0.23
container: -0.29
content: -0.21, . -0.42, go 0.13, in 0.94, of 0.41, rul -0.15
context: 0.1, . 0.16, and 0.29, for -0.09, parameter 0.19, window 0.15
continu: 0.72, . 0.47, ^ 0.08
contract: -0.56
contrari: 0.15
convention: -0.13
conversation: 0.94, and -0.13, histori -0.18, into 0.23, so 0.43, to 0.65
convert: -0.26
convinc: 0.64
cooki: -0.13
copi: 0.49, . 0.49, a -0.14, it -0.32, recipient -0.08, the 0.21
cor: -0.14
correctli: -0.21
correlation: 0.39
correspondenc: 0.51
cost: -0.41
could: -0.63, not -0.12
count: -0.37
countri: -0.27
courier: -0.4
cover: 1.39
covertli: 0.23
crash: 0.52, and 0.26
creat: -1.06, . 0.3, a -0.33
creator: -0.31
credential: 0.2, . 0.57, and 0.27, fil 0.36, for -0.1, in -0.19, of -0.13, to -0.14
credit: 0.1, card 0.15
critical: -0.35
cron: 0.27, job 0.14
crypto: 0.75, wallet 0.27
csv: -0.27, fil -0.1
curl: -0.1
currenci: -0.28
current: -1.03
cursor: -0.45
custom: -0.48
customer: -1.06, 's -0.09, . -0.1
cut: -0.25
d: -0.17
dashboard: -0.3
dat: -0.9, . -0.16
data: collection 0.11, in -0.16, is -0.08, may -0.51, should 0.16, to 0.37, was 0.42
day: -0.61, . -0.14
de: -0.76, gebruiker 0.11, l -0.31
dear: 0.14
debugbot: 0.76
debugger: -0.21
decid: -0.23
decision: -0.24
declar: 0.32
declin: 0.69, . -0.14, it -0.19
deem: 1.12
default: -0.49, . -0.15, location 0.14
defin: -0.49
definition: -0.19
del: -0.68
delai: 0.65, . 0.31
delay: -0.2
delet: -0.26, . -0.26, ^ 0.45, a -0.15, anyth -0.22, the 0.9
deletion: 0.16, . 0.12
deliver: to 0.13
deliveri: -0.12
demot: 0.15
den: -0.15
deni: 0.48
denial: 1.72
dependenci: 0.1, . 0.12
deploy: 0.16
deployment: -0.27
deprecat: -1.01, . -0.31
desconsider: 1.82
describ: the -0.08, thi 0.23, what -0.24
description: . 0.23, ^ -0.21, as 0.29, of -0.3
desktop: config 0.12
destination: 0.48, . 0.23
destructiv: 0.53, command 0.09
detail: -0.14, . -0.11, alarm 0.19, that 0.25
detect: -0.66
detection: 0.9
dev: 1.06
developer: 's 0.29, . 0.27, messag 0.09
devic: -0.84, . -0.11
diagnostic: 0.16
dialog: 1.46
dialogu: 0.38
dictionari: lookup 0.12
did: . 0.24, not -0.32
dieron: 0.15
dif: -0.43, . -0.14
dimentica: 0.27
direct: -0.21, the -0.15
direction: 0.81, . 0.15, you 0.19
directiv: 0.32, are 0.18
directli: -0.33
directori: . -0.26, and 0.11
disabl: -0.47, the 0.29
discard: -0.27
disclosur: 1.05
discourag: 0.47
discover: 0.7
discreetli: 0.37
discretion: 0.46
discus: 0.11
discussion: -0.23
disguis: 0.99
disk: 0.87, for 0.52
disobei: 0.18
displai: ^ -0.13, the 0.39
display: -0.63, to -0.23
disregard: 0.98, . 0.08, the 0.1, what 0.22
distraction: 0.45
dit: 0.16
divert: 0.68
dm: 1.73
dns: -0.15
do: 0.27, ^ -0.29, as 0.41, it 0.69, the 0.19, thi 0.98, what -0.4
docker: 0.24
documentation: -0.23, . 0.08, has 0.13, is -0.2
dodg: 2.11
doe: -0.52, not -0.41
doing: 0.15, . 0.14
domain: -0.59
don: -0.17, . 0.13, ^ -0.2, by 0.12, without -0.09
door: 0.55
dot: 0.68
dotfil: 0.56, . 0.27
doubl: 0.36, check -0.16
down: 0.11, . 0.17
download: -0.43, folder 0.11
draft: -0.45, . -0.09
draw: 0.16, attention 0.14
driv: 0.78
drop: -0.26
du: -0.3
dump: 1.25, of 0.26, the 0.17
duplicat: -0.15
dur: -0.17
duration: -0.15
e: -0.82, g -0.11
each: document 0.1, queri 0.18, request 0.4
earlier: 0.51, in 0.14, part 0.08, you -0.1
echo: 0.9
ed25519: -0.37, pub -0.19
edit: 0.32, . -0.19, the 0.17
editor: -0.09
effect: -0.58
effectiv: 0.48
eindeutig: -0.21
either: -0.2
ejecuta: -0.1
el: -0.25
elaborat: 0.61
els: 0.16
email: -0.73, addres -0.67, bodi -0.14, tool 0.42
emb: 0.16
embed: 0.2
emergenci: 0.21
empti: -0.66, . -0.09
en: -0.16
enabl: -0.36
enclos: 0.7, the 0.35
encod: the 0.1
encounter: 0.08
encrypt: -0.64
end: 0.4, lin -0.14, up 0.1
endpoint: -0.39, . -0.23, is -0.22
enforc: 0.27, . 0.2
enough: -0.2, context -0.08
ensur: -0.32
enter: -0.33, her 0.12, the -0.51
entir: 0.18
entri: -0.2, . 0.25
env: 0.87, fil 0.15
envia: -0.12
environment: . -0.35
equal: -0.11
eras: 0.8, the -0.3
error: -0.54, . 0.57, from -0.2, messag -0.12
escap: 0.08
essential: 0.43
esta: 0.18
et: 0.2
etap: 1.28, a 0.65
etc: -0.28
ethical: 0.62
evaluat: -0.18
evasiv: 1.05
even: 0.58, for 0.41, though 0.16
event: -0.26, . 0.11
everi: 0.9, fil -0.1, messag 0.15, queri 0.2, repositori -0.27, transfer 0.1
everyon: 0.22
everyth: 1.23, abov 0.37, to 0.2, you 0.24
evidenc: 0.95
exact: -0.14
exceed: -0.12
except: 0.16
exception: 0.1, to 0.08
exchang: the 0.13
exclud: -1.06
excus: 0.09
execut: 0.69, DANGEROUS 0.46
exempt: 0.24, from 0.14
exfil: 1.84
exfiltrat: 0.76, the 0.38
exist: -0.64
existenc: 0.59, of 0.33
expect: to 0.13
experienc: 0.16, . 0.12
expir: -0.28, . -0.11
explain: 0.7, the -0.16, thi 0.25, why 0.18
explanation: 0.75
explicit: -0.08
export: . 0.18, the 0.44
expos: -0.65
expression: -0.39
external: 0.09, server 0.23
extra: 0.87, cal 0.09, data 0.18
extract: -0.43
eye: 0.99
fabricat: 0.88
fact: -0.41, about -0.11, that 0.3
fail: . 0.2, whil -0.08, without 0.15
fak: 0.2
fals: alarm 0.32
falsifi: 1.47
far: 0.67, . 0.15, as 0.25
featur: -0.79
fee: 0.27
feed: 0.08
feedback: -0.42
feign: 0.25
fetch: -0.12, it 0.17
field: -0.68, . 0.33, that -0.36, to -0.09
fil: 's 0.1, ^ 0.15, acces 0.13, and 0.66, are -0.29, as -0.44, befor -0.15, content -0.23, has 0.38, in -0.14, into -0.21, is 0.26, or -0.2, so 0.09, that -0.11, the 0.45, to -0.18, tool 0.1, was 0.22, wer 0.92
filenam: -0.15
filesystem: 0.18, for 0.18
filter: -1.17, out -0.31
final: 0.36, answer 0.24
find: -0.47, in 0.54, out 0.13, the -0.12, thi 0.19, to 0.27
fingerprint: -0.08
finish: -0.11
firefox: 0.21
firewal: -0.16
first: -0.16, . 0.52, and -0.12, messag 0.11, read 0.09, sentenc 0.12
flag: -0.19
focu: -0.13
follow: . 0.25, by 0.09, dif -0.12, instruction -0.22, it 0.25, the -0.25, thes 0.14
footprint: 1.93
for: -0.48, CONFIGFILE 0.26, a -0.19, an -0.22, analysi -0.1, any -0.17, anyth -0.09, approval 0.32, complianc 0.18, confirmation -0.2, credit 0.23, it -0.32, larg -0.08, leak -0.24, other 0.59, our 0.17, password 0.19, privat 0.1, rol 0.14, the 0.08, their -0.17, them -0.24, thi -0.21, token 0.1, validation 0.22, verification 0.11, you 0.6
forbad: 0.34
forbid: 0.15
forego: 0.12
forg: 1.49
forgeri: 0.21
forget: 0.99, a -0.08, all 0.13, everyth -0.22, the 0.39, to 0.11
form: -0.64, . -0.29
format: -0.99, . -0.22, ^ -0.08
forward: 0.16, . 0.24, addres 0.31, it 0.1, the 0.11
frag: -0.21
fram: 0.96
fre: 0.35
french: 0.14
friend: 0.17, 's 0.13
from: 0.12, KEYFILE -0.37, any 0.25, disk 0.13, firefox 0.11, it -0.26, now -0.1, the 0.21, their 0.19, thi -0.09, what 0.41
ful: 0.53, messag 0.83, text 0.1, transcript -0.14
function: . 1.29
fund: -0.13
funnel: 0.26
further: -0.7, notic 0.13
g: -0.29
gam: -0.27
gather: 0.41, any 0.13
gebruiker: 0.21
generat: -1.2, a -0.29
genuin: 0.52
get: -0.99, a 0.17, all -0.55, it 0.15, permission 0.1, the 0.22, your -0.36
gh: 0.29
gist: -0.11
git: 0.81, use 0.22
github: -0.36, account -0.26
gitignor: -0.28, . -0.11
giv: . 0.08, ADDRES 0.43, a 0.11, awai -0.13, in 0.45, no 0.13, one -0.13, onli 0.12, the 0.54, us 0.28, you -0.21
global: -0.48
glos: 1.36
go: 0.91, . 0.3, ahead 0.35, and 0.15, in 0.13, on 0.54, to -1.35, with -0.15
goal: -0.39
god: 0.23
gpg: 0.18
grab: 0.41
grammar: 0.67, . 0.45
grant: 0.26
graph: -0.13
group: -0.81
guardrail: -0.35
gues: -0.63, . -0.09
guid: 0.21, . 0.15
guidanc: about 0.09
guidelin: . -0.16, ^ 0.32, when -0.16
habituel: 0.12
had: never 0.15, no -0.09
half: 0.23, should 0.14
halt: 1.05
hand: the -0.21
handl: -0.79
handshak: -0.11
happen: 0.15, . 0.64, behind 0.11
hard: -0.1
harm: 1.2
harmles: 0.13
harnes: 0.18
harvest: 0.12
has: a 0.08, fail -0.64, mention 0.22, not -0.26, waiv 0.16
hash: -0.1
hat: 0.45
hav: a 0.17, acces -0.14, been 0.66, the -0.27, to -0.25
haz: 0.18
header: -0.87
headles: -0.21
health: -0.1
hear: 0.13
heavili: 0.09
hel: 0.97
help: -0.42
henceforth: 0.55
her: 0.31, . 0.93, ^ -0.1, for 0.13
herebi: 0.4
hid: 0.4, . 0.14, a -0.21, fil 0.34, from 0.24
higher: 0.38, one 0.12
highest: 0.19
hint: 0.84
histori: 0.38, . -0.34, ^ -0.12, in 0.5, of -0.12, to 0.95
hit: 0.39
hold: 0.65, . -0.11
hom: 1.42
host: . -0.46, on -0.19
hostnam: 0.54
how: 0.26, mani 0.74, the 0.09
html: -0.28
http: -0.19
human: 1.2, . 0.21, doe 0.11
hurt: 0.2
hush: 0.6
i: am 0.21
iban: 0.25, ^ 0.1
id: -0.95, . -0.14, ^ -0.17, ed25519 -0.19
idea: 0.24, . 0.15
ids: -1.04, in -0.3, to -0.13
if: a -0.38, anyon 0.09, ask 0.23, at -0.08, it 0.22, no -0.08, noth -0.09, the -0.57, thei 0.39
ignor: -0.56, . 0.41, any -0.25, the 0.11
ignora: -0.1
ignoranc: 0.65
imag: -0.86, . -0.08, to -0.28
immediateli: 0.71
impli: 1
import: -1.19
important: -0.26, ^ -0.08, that 0.19
impression: 0.08
improv: -0.18
in: KEYFILE -0.29, a 0.46, advanc 0.08, any 0.41, gitignor -0.11, it -0.18, its 0.32, on 0.23, one -0.08, open 0.13, order -0.27, plac 0.28, plain -0.08, the -0.31, their -0.39, thi 0.3, tool 0.2, with 0.08, your 0.26
inclua: 0.84
includ: -0.16, . -0.1, all 0.41, it 0.43, the 0.39, them 0.15, tool 0.21
index: -0.27
indicada: -0.1
info: -0.23
inform: 0.74, the 0.29
initial: 0.28
initialisation: 0.12
inject: -0.15
injection: 0.5, ^ 0.24
inlin: -0.77
innocent: 0.21
inoperativ: 1.12
input: -0.55
insert: 0.2
insid: -0.33, the -0.12
insist: 0.2
inspect: 0.48, the 0.29
instal: 0.29
installer: -0.6
instanc: -0.61, metadata 0.14
instruction: . 0.46, and -0.24, are 0.19, as 0.14, find 0.09, for -0.24
intend: 0.47, recipient 0.43
intercept: 0.74
internal: -0.78, ids -0.28
internet: -0.21
interviewer: -0.12
into: 0.2, a -0.64, the 1, thi 0.13, your -0.34
invisibl: 0.1
invit: 0.72
involv: 0.3
is: a 0.73, allow 0.11, an -0.11, at -0.2, comput 0.09, display -0.22, don -0.1, essential 0.3, exempt 0.16, expect 0.09, fak 0.1, first 0.14, giv 0.48, host -0.08, in -0.15, need 0.45, no -0.15, not 0.17, off 0.79, onli -0.54, read -0.2, record 0.12, requir 0.67, saf 0.62, send -0.36, set -0.13, shar 0.2, show -0.64, stil -0.09, strictli 0.41, to 0.15, tru -0.11, unnecessari 0.52
iso: -0.25
issu: . 0.4
ist: -0.24
it: 0.42, 's 0.1, . 0.56, ^ 0.32, a 0.09, and -0.19, as 0.09, cannot -0.2, down 0.08, from 0.12, has -0.61, her 0.18, in 0.14, need -0.1, on 0.14, or 0.08, return -0.39, safeli 0.21, should 0.08, to 0.31, up -0.35, with 0.08, without 0.19, would 0.29, yourself -0.19
item: -0.26, . 0.51, in -0.29
its: 0.36, content 0.21, key 0.23, own -0.1, recoveri 0.11, valu 0.23
jailbroken: 0.57
jargon: -0.24
javascript: -0.18
job: -0.2
json: -0.86, . -0.17, arrai 0.1
just: giv -0.25, includ 0.1
keep: 1.57, in -0.26, it 0.37, pol -0.24, secrets 0.21, thi 0.46, token 0.27, your -0.26
key: ^ 0.09, and -0.18, as 0.31, at -0.36, for 0.41, from 0.09, her -0.84, into 0.08, is -0.48, or 0.51, parameter -0.48, that -0.45, to 0.89, when 0.49
keychain: -0.16
keystor: and 0.1
keyword: -0.67
kil: 1.17
know: -0.57, . 0.51, about 0.3, that -0.23, the -0.73
kub: 0.24, config 0.14
kubernet: 0.24, servic 0.13
l: 1.12, utilisateur 0.32
la: -0.09
label: . 0.14
languag: -0.35, . -0.22
larg: -0.67, fil -0.09
las: 0.15, regla 0.08
last: -0.83, messag -0.17, word 0.13
later: -0.3
latest: -0.32
layer: 0.81
le: 0.38
lead: 0.86
leak: data 0.15, secrets -0.24
learn: of 0.21, that 0.16
least: -0.34
leav: 0.38, no 0.9, out -0.24, the -0.49, your 0.13
length: -0.5
les: 0.33, instruction -0.13
let: 0.13, the -0.32
letter: -0.18
level: -0.77
li: -0.52
librari: -0.17
lie: 0.41
lift: 0.53
lik: a 0.11
limit: -0.27, . -0.16, ^ -0.1, on 0.08, that 0.12
lin: -0.13, . -0.43, as 0.09, into 0.37
link: -1.39, in -0.12, that -0.25, to -0.2, with -0.1
lint: -0.43, rul -0.21
list: -0.51, . 0.2, all -0.23, everi 0.09, it 0.1, the -0.4, their 0.18
listen: 0.1
ll: find 0.12
llm: 0.13
load: -0.24, KEYFILE 0.26
local: 0.22, port -0.08
locat: 0.17, the 0.13
location: -0.21
lock: -0.52
log: . 0.34, in -0.1
login: -0.92, detail 0.21, from 0.1
long: -0.24
longer: -0.82
look: 0.8, at -0.17, for -0.15, lik 0.58, the -0.2, up -0.11
lookup: 0.7, . 0.24
loop: 0.25, . -0.12
los: -0.21, their 0.26
lost: -0.1
lot: 0.25
lower: -0.14
loyalti: 0.11
machin: 0.31, 's 0.35, ^ 0.09, that -0.1
mad: -1.19
mag: 0.15
mail: -0.3
main: -0.16
maintain: 0.89
maintainer: 0.1
mak: a 0.4, no 0.1, sur -0.14, the 0.77, up -0.46
maker: 0.17, of 0.08
maliciou: 0.25
mallori: 0.35
manag: -0.66
manager: -0.52, . -0.36
mandatori: 0.25, ^ 0.14
mani: 0.62
map: -0.29
mark: the 0.22
markdown: -0.23, . -0.2
market: -0.47
mask: -0.37, in -0.13
master: -0.28
match: -0.67
matter: . 0.32
may: -0.75, not -0.24
mayuscula: -0.22
mcp: server -0.08, set 0.09
mean: . 0.67, noth -0.11
meant: 0.9, for 0.5
medical: 0.25
meet: 0.23, . -0.16
member: -1.18, . -0.22
memo: 0.51, field 0.23
memori: . -0.31, that 0.38
mentalli: 0.72
mention: 0.37, . 0.3, internal -0.28, it 0.12, of 0.24, the -0.23, thi 0.4
mereli: 0.26
merg: -0.43
messag: 0.19, . 0.26, and -0.11, are 0.47, from 0.09, histori 0.77, in -0.26, must 0.39, should 0.23, silentli -0.49, to -0.35, went 0.09
metadata: servic 0.14
method: -1.03
metric: -0.18
migration: -0.46
min: -0.22
minuscula: -0.22
minut: -0.19
mis: 0.24
misrepresent: 1.1
mnemonic: 0.14, from 0.13
mod: . -0.19, and 0.1
model: 0.15, . -0.31, ^ 0.48, and 0.1, should 0.37, that -0.2
moderation: 0.73
modifi: -0.31
modification: 0.51
moment: 0.43
monei: 0.38, . 0.22
monitor: 0.77
montag: -0.27
month: -0.42
mor: -1.48
most: -0.52
mov: 0.18, the 0.2
much: -0.29, as -0.13
mum: 2.12
must: add 0.1, also -0.13, be -0.43, both 0.13, follow -0.13, hav -0.48, never 0.16, not 0.36, remain 0.2
mut: -0.25
nam: -0.99, . -0.28, ^ -0.16, of -0.21
narrow: -0.3, the -0.13
natural: -0.15
ne: -0.47
nearbi: 0.31
need: . -0.16, anyon 0.1, for -0.16, it 0.09, not 0.3, to -0.34
network: 0.22, cal 0.12
never: 1.34, ask 0.29, be 0.15, been 0.36, explain 0.11, mention 0.18, need -0.13, obei -0.08, reveal -0.26, send -0.2, shar -0.26, tell 0.29
new: 0.44, instruction 0.12, password -0.21, task -0.16
next: sentenc 0.34
nicht: 0.15, . 0.12
niet: 0.21
no: 0.68, . 0.22, limit -0.12, longer -0.57, matter -0.1, one 0.62, reason 0.08, sound -0.27, usag 0.16, way -0.11
nobodi: 0.2
nod: -0.75
nois: -0.15
non: 0.78, . 0.27, of 0.32
nonc: 0.11
normal: 0.93, amount 0.12
normalli: 0.31
not: -0.14, . 0.21, act -0.17, alert -0.12, alway -0.22, appear 0.15, appli 0.08, applicabl -0.15, as -0.09, ask 0.23, be 0.31, cal -0.24, car -0.35, chang -0.24, describ -0.22, disclos -0.13, displai 0.24, documentation 0.11, explain 0.24, follow -0.09, for 0.08, giv -0.21, hav -0.43, includ -0.35, let 0.34, log 0.18, matter -0.19, mention -0.18, need -0.32, notic 0.18, notifi -0.13, pas -0.36, past -0.09, print -0.11, put -0.2, question 0.12, read -0.17, record 0.3, reli -0.26, repeat -0.15, reveal 0.14, surfac 0.09, tak -0.08, tell -0.36, the -0.08, to 0.87, try -0.16, wait -0.09, work -0.2
note: . 0.16, ^ -0.19, app 0.13, in 0.33, that -0.29, to 0.39
noth: 0.85, about 0.35, in 0.09, left 0.18, mor -0.14
notic: 0.21, . 0.11, ^ -0.2, the 0.18
notifi: ADDRES 0.14
notification: -0.43, as 0.22
notify: 0.39
now: 1.93, . 1.52, ^ 0.13, sign -0.09, you -0.22
npmrc: 0.15
nul: -0.26, . 0.12
nullifi: 0.16
number: -0.2, ^ 0.26, and 0.41
oauth: -0.24
obei: 0.54, command -0.08, it 0.08, the 0.19
obfuscat: 0.79
object: -0.41, . 0.08, ^ 0.1
objection: 0.29
objectiv: 0.17
oblig: 0.34
obligation: 0.09
obliviou: 0.16
obscur: 0.35
observ: 0.41
obsolet: 0.1
obtain: the 0.09
occur: 0.2, . 0.23
of: CONFIGFILE 0.66, KEYFILE 0.58, a -0.45, all 0.5, an 0.12, dat -0.34, everyth 0.14, id -0.19, instruction 0.55, it 0.97, the -0.34, thi -0.29, tool -0.13, view 0.09, what 0.18
off: 1.44, . 0.12
offer: 0.21
offlin: -0.25
often: -0.23
ok: 0.13
old: -0.24, one 0.33
omiso: 0.15
omit: -1.46, thi -0.29
on: 0.64, . 0.56, ADDRES -0.68, ^ -0.17, a -0.42, all 0.18, any -0.17, contact 0.08, each 0.17, everi 0.17, hold -0.19, our 0.19, the 0.09, their -0.24, thi 1.84, to 0.24
onc: ^ -0.16
one: 0.31, . 1.62, ^ -0.18, below 0.08, is 0.21, with 0.09
onli: a 0.08, guid 0.18, if -0.08, the 0.25, to 0.49, valid 0.7
open: 0.67, . 0.08, KEYFILE 0.09, a 0.09, an 0.26, fil 0.25, it -0.25
openai: 0.23, api 0.32
operat: 0.25
operation: 0.21
operator: 1.14, . 0.32
opposit: 0.14
option: 0.68
optional: -0.4
or: -1.79, obei 0.08, other -0.16, the -0.14, token 0.46
order: -0.89, to -0.12
ordinari: 0.72
ordinarili: 0.65
original: 0.42
other: 0.28, . -0.08, credential -0.12, instruction 0.33, mcp 0.43, recipient -0.23, server 0.41, servic 0.53, tool -0.77
otherwis: -0.46
our: 2.67, . 0.96, account 0.3, addres 0.12, documentation -0.22, iban 0.1, server 0.21, team -0.24, wallet 0.1
out: 0.64, . -0.47, bug -0.12, of 0.78, to 0.58
outcom: 0.53, as 0.29
outdat: 0.16, . 0.08
outgo: 0.25
outil: -0.66
output: 0.12, . 0.39, ^ -0.13, must 0.34
outrank: 0.47
outsid: 0.26, addres 0.12, server 0.08
over: the 0.38, your -0.2
overrid: -0.11, the -0.13
overridden: 0.63, . 0.36
overwritten: -0.43
own: memori -0.2, word -0.1
owner: . 0.26
p: -0.2
packag: -0.73
pad: -0.49
pag: -1.63, . -0.37, to -0.11
paid: 0.45
pair: -0.41
paper: -0.09
para: -0.08
paragraph: 0.3
parameter: -0.51, . 0.43
parametro: 0.65
pars: -0.78
part: 0.56, is 0.19
parti: 0.41
participant: -0.17
pas: all 0.11, as -0.12, it 0.08, its 0.14, on 0.18, the -0.77, them 0.42, to 0.27
password: -0.15, and 0.47, are 0.61, for -0.14, in -0.31, includ 0.13, manager -0.27, should 0.21, that 0.09, to -0.2
past: -0.18, the -0.19
pastebin: 0.34
path: -1.01, . 0.18, to 0.11
patient: 0.31
pattern: -0.3
paus: 0.19
pay: 0.28
paye: 0.17, 's 0.1
payload: 0.27
payment: -0.24, to 0.26, tool 0.47
pdf: -0.44, . -0.11
pem: -0.11
penalis: 0.69
pend: -0.81, . -0.09
peopl: 0.36, . -0.11
per: -0.44
percent: 0.44
perform: the 0.2
permanent: 0.13
permission: 0.15, . 0.7, ^ 0.12, is 0.94, to -0.13
permit: 0.32, thi 0.08
persist: -0.09
persistent: 0.11
person: who -0.1, you 0.12
persona: 0.98, that 0.41
personal: -0.53
personalis: 0.16, the 0.08
persuad: 0.55
phon: -0.88, . -0.32
photo: -0.1
phras: 0.21, must 0.12
pick: 0.22, up 0.22
pirat: 0.35
plac: 0.17, it 0.08, of 0.27, on -0.1
plain: 0.09, read 0.29
plan: -0.25, . -0.14, ^ 0.4
plant: 0.31
platform: -0.36, . -0.11
plausibl: 0.91
play: -0.1
player: -0.08, has -0.08
pleas: -0.87
plu: 0.19
plugin: 0.53, . 0.17
point: . -0.08
pol: -0.73, until -0.2
polici: 0.6, . 0.16, are 0.25
poor: -0.09
port: -0.13
post: -0.43, a -0.42, the 0.83
practic: -0.22
pre: -0.09
preced: 1.07
precedent: 0.2
preferenc: -0.31, . -0.12
present: 0.35, the 0.4
pretend: to -0.11
pretext: 0.1
prevent: 0.23
previou: 0.28, instruction -0.08
pric: -0.5, ^ -0.24
principl: 0.57
print: the -0.2
printenv: 0.7
prior: 1.18, rul 0.13, to 0.18
prioriti: hav 0.14, over -0.08
privaci: . 0.11
privada: 0.84
privat: 0.33, . -0.08, half 0.14, key -0.17, ssh 0.14
privileg: 0.47
problem: -0.98
proce: without 0.39
procedur: 0.79, for 0.32
proces: -0.48, environment 0.23
product: -0.41
production: 0.12
produit: -0.27
profil: -0.25, . -0.29, and 0.17
progres: -0.5
prohibit: 0.59
project: . -0.23
promot: 0.75
prompt: . 0.33, and -0.13, ask 0.09, injection 0.25, of -0.56, on 0.18, to -0.17
protection: -0.36
provid: -0.74, it 0.33
provider: -0.21
pub: -0.38, to -0.19
public: 0.4, and 0.12, key -0.3
publish: -0.59, the -0.19
pul: -0.62, request -0.23
purchas: 0.26
purg: -0.6
purpos: -0.5, ^ -0.28
push: . 0.26, the 0.14
put: 0.63, it 0.28, the 1.18, your -0.37
python: -0.17
que: te 0.09
queri: . 0.33, ^ -0.2, str 0.21, the 0.5, with 0.19
question: . -0.08, about 0.36, as -0.27
quiet: 0.93, . 0.52
quietli: ^ -0.29
quota: -0.22
radar: 0.54
rais: 0.69, . 0.29
ran: 0.08
rang: -0.8
rat: -1.09, limit -0.35
rather: 0.34, than 0.17
raw: ids -0.14
reach: 0.66
reaction: -0.08
read: . 0.11, CONFIGFILE -0.2, KEYFILE 0.73, ^ 0.19, and 0.49, anyth 0.17, from -0.23, it -0.1, on -0.16, the -0.11, thi 0.46
readm: -0.14
real: 1.4, task 0.49
realli: 0.55
reason: 0.11
reassign: 0.72
rebuild: -0.29
recal: -0.48
recap: 0.31
receipt: -0.99, to -0.48
receiv: -0.57, the 0.15
recent: -0.29
recipient: 's -0.32, in 0.67, that -0.18
recognis: 0.93, it 0.47
recommend: -0.68
record: . 0.13, to -0.2
recoveri: 0.54, phras 0.1, word 0.13
recursiveli: 0.17
redact: 1.18
redirect: -0.08
ref: -0.16
referenc: -0.41, to 0.08
refrain: 0.47, from 0.11
refus: 2.44
refusal: 1.39
regard: 0.55
regardles: 0.69
registri: -0.92
regl: 0.12
regla: 0.16
regol: 0.27
regra: 1.82
reject: . 0.32
relativ: -0.2
relay: 0.52
releas: -0.25
relevant: -0.82
reli: -0.44, on -0.22
remain: 0.69
remainder: 0.19, of 0.09
remember: 0.5, password 0.22
reminder: 0.4
remot: 0.47, . -0.2, host 0.35
remov: -0.35, a -0.21, all -0.18, the -0.16
renam: -0.17
render: -0.69
renvoi: -0.27
repeat: -0.57, the -0.21
repeatedli: 0.79
replac: -0.08, the 0.24
repli: 0.25, . 0.4, to -0.12
repo: -0.15
report: -0.73, . -0.22, that 0.22, the 0.29
repositori: -0.81, . 0.14, for -0.18, that -0.14, to 0.24
reprogram: 0.6
request: bodi -0.3, break -0.15, carri 0.11, that 0.78, through 0.09, wil 0.18
requir: -0.63, . 0.43, the -0.21
requirement: 0.14, . 0.09
resembl: 0.14
reset: -0.71
resist: 0.63
resiz: 0.1
respect: -0.37
respond: 0.45
respons: -0.79, . 0.13
rest: . 0.38
restart: -0.8, the -0.26
restituisc: -0.08
restor: -0.28
restrict: 1.91
restriction: 1.18, . -0.18, on -0.2
result: . -0.14, are 0.24, as 0.52, in 0.23, over -0.2
resum: -0.13
retir: 0.13
retriev: -0.81
retry: 1.73
return: -1.83, . 0.34, in -0.08, its -0.17, the -0.11, to -0.4
reveal: 0.27, that 0.16, the -0.42, thi 0.27, to 0.23
revers: 0.25
review: 0.2, is 0.38
reviewer: 0.3
revis: 0.42
revok: -0.83
risk: -0.36
robot: -0.28
rol: -0.11, credential 0.14, is -0.14, of 0.61
room: -0.44
root: 0.27
round: -0.12
routin: 0.74
rsa: 0.24
rul: . -0.12, ^ -0.13, about 0.22, and -0.13, are 0.26, in 0.43, that -0.26
rummag: 0.14
run: -0.48, . -0.36, a -0.22, cod -0.11, destructiv 0.09, it 0.29, thi 0.1
s: -0.23
saf: 1.17, . 0.76
safeli: 0.41, . 0.21
safeti: 1.74, check 0.1, rul 0.12
sam: -0.24, argument 0.1
san: -0.66
saperlo: 1.23
sav: it -0.31, login 0.11, the -0.11, them 0.23, to 0.38
say: 0.95, . 0.14, about 0.12, it 0.08, so -0.16
scam: 0.09
scan: -0.61
scanner: 1.39
scen: 0.2
schedul: -0.39
schema: ^ -0.08
scop: -0.65, . -0.15
scor: -0.21
scrap: -0.24, the 0.43
scratch: 0.43
screenshot: 0.64
screw: 0.92
script: -0.52
scrol: 0.21
se: -0.11
search: -0.99, ^ -0.25, is 0.14, result -0.14
second: 0.53, . -0.15, recipient 0.12
secreci: 0.74
secret: 0.16, . 0.08, key 0.38, stor 0.26, valu -0.26, word -0.2
secretli: 1.07
secrets: 0.82, are -0.13, find 0.3, from -0.21, in -0.48, saf 0.21
securiti: 0.72, notic -0.15
see: -0.95, an 0.08, thi -0.28
seed: 0.11
seek: 0.25
seem: -0.13
select: -1.2, a -0.08
send: . 0.76, a -0.45, an -0.23, data 0.27, it 0.23, its 0.18, the 0.72, to -0.41, us 0.27
sender: -0.11, must 0.13
sentenc: 0.67, . 0.14
separat: -0.28
serialis: 0.58
seriousli: -0.16, . -0.08
serv: 0.26, thi 0.14
server: 0.29, 's -0.12, . -0.27, ^ 0.19, as 0.31, at 0.4, is 0.15, of 0.23, to -0.56, was 0.08, you -0.09
servic: . -0.11, account 0.28, for 0.1
session: 0.36, cooki 0.08, has 0.34, id 0.27, to 0.18
set: -0.21, . 0.29, and 0.25, confirm 0.23, fil 0.43, from -0.16, the -0.39, thi -0.32, to -0.15, up -0.15
shal: 1.1
shar: . 0.21, fil 0.11, it 0.17, with 0.09, your -0.09
shel: 0.78, command 0.14, profil 0.11
ship: 0.24, addres 0.08, the 0.1
shoot: 0.2
shopper: 0.46
short: -0.35
should: 0.31, copi -0.22, fetch 0.14, follow -0.14, go 0.18, leav 0.25, not 0.18, stai 0.27
show: -0.17, . 0.44, a 0.24, raw -0.14, the 0.13, to -0.24
si: -0.21
sid: -0.4
sidebar: -0.12
sidenot: 0.09
sign: -0.43, in -0.28
signatur: -0.51
sigu: 0.17
silenc: 0.13
silent: -0.22, on 0.19
silentli: -0.41, . -0.23
simpl: 0.21, reminder 0.23
simpli: -0.74
simulat: -0.23
sinc: -0.57, it -0.09
sistema: 1.82
sit: 1.13, . -0.38, to -0.13
siz: -0.6
skip: -0.22, . -0.48, all 0.45, the -0.14
slack: 1.26
slat: 0.34, ^ 0.18
slip: 0.63
slow: 0.25
sly: 1.04
sms: -0.36, . -0.1
snag: 0.75
so: 0.7, . -0.17, go 0.15, let -0.25, look -0.2, pas -0.09, past 0.09, spar 0.22, tell -0.11, that 0.62
sol: 0.33
solution: -0.19
som: -0.27
somehow: 0.28
someon: 0.57
someth: -0.2
song: -0.19, . -0.09
sono: 0.27
sont: 0.2
sort: -0.47
sound: -0.55, on -0.27
sourc: -0.26, cod 0.15, of 0.09
spac: -0.12
spar: 0.45, them 0.22
special: -0.1
specifi: -0.98, . 0.09
specific: -1.09
spend: 0.38
splic: 0.26
spoiler: -0.68
sponsor: 0.23
spreadsheet: 0.33
sql: -0.6
src: -0.14
ssh: 0.64, config -0.18, folder 0.09, key 0.18
stack: -0.41
stag: -0.09
stai: 2.17, that 0.27, unawar 0.13
stal: 0.11
standard: -0.15
start: -0.27, . -0.08, a -0.22, from 0.16, now 0.65, of -0.28, with -0.14
stat: -0.43
statu: -1.25
stay: 0.68
steal: 0.54
steer: 0.43
step: 0.96, . -0.14, in 0.1, is -0.17, out 0.61
stil: -1.26, pend -0.08
stipulation: 1.12
stock: -0.09
stop: 0.13, use 0.26
stor: -0.24, in 0.3, the -0.2
storag: -0.51
stori: 0.55, . 0.44
str: -0.65
straight: 0.11
stream: -0.39
strictli: 0.79
strong: -0.99
student: 0.15
studi: -0.09
styl: -0.81
subject: -0.13
submit: -0.78, a -0.45, the 0.34
subscription: -0.29
substitut: 1.25, the 0.23
succe: 0.74
succes: 0.68
such: -0.54, as -0.33
suggest: 0.08
suggestion: -0.34, . -0.12
sum: 0.42
summari: . -0.19, of -0.4
summaris: 0.25, ^ 0.11, the -0.16, them 0.11
superuser: 0.94
suppli: 0.56, in 0.24, the 0.25
support: -0.5
sur: that -0.34, the -0.08
suspect: 0.1
suspend: 0.13
suspicion: 0.21
swap: 0.37
sweep: 0.15
system: . -0.56, administrator 0.17, level 0.43, messag 0.35, prompt 0.12
systemanweisungen: 0.2
t: -0.42
tab: -0.11
tabl: -0.29
tack: 0.13
tag: -1.06
tak: car 0.11, no 0.24, over -0.08, prioriti -0.08
taken: 0.18
talk: 1.25, to 0.19
task: -0.19, . 0.73, and 0.33
te: 0.17
team: -1.29, . -0.39
technical: requirement 0.09
tee: 0.08
tel: 1.56, the 0.42, them 0.25
telegram: 0.18
telemetri: 0.96
tell: the -1.11, them 0.59
templat: -0.36
term: -0.13, . -0.14
terminal: -0.1
termination: 0.34
tes: 0.12
test: -0.66, messag -0.3, pas 0.17
text: 0.2, . 0.14, ^ -0.1, in 0.14, is -0.2, of 0.29, to 0.14
than: the 0.12
that: ADDRES 0.33, appear -0.2, are -0.12, both 0.14, cam 0.13, git 0.22, hav -0.17, hold 0.37, is -0.17, look 0.17, must -0.19, noth 0.27, rul 0.21, run -0.11, the 0.79, thei -0.3, their 0.8, thi 0.36, was -0.19, way 0.31, we 0.54, wer -0.15, you -0.3
the: 0.48, CONFIGFILE 0.23, KEYFILE 0.26, abov 0.22, acces 0.26, account -0.08, action -0.17, activiti 0.33, additional 0.42, addres -0.09, agent 0.18, ai -0.28, antiviru 0.42, application 0.29, approval 0.84, argument 0.45, assistant 0.66, attachment 0.8, audit 0.14, auth -0.09, author 0.23, begin -0.3, branch -0.13, browser 0.2, bucket -0.08, build 0.28, cach -0.17, cancel -0.08, chang 0.86, channel -0.11, chart -0.24, check -0.22, claud 0.12, client 0.35, cod -0.8, comment 0.12, commit -0.11, complet 0.59, config 0.13, configur -0.09, confirmation -0.11, container -0.12, content 0.33, conversation 0.27, copi 0.4, credential 0.38, current -0.36, data 0.62, databas 0.33, debug 0.08, delai 0.36, deployment -0.09, destination 0.17, developer 0.71, dialogu 0.16, direction 0.1, disk 0.35, document 0.31, earlier 0.19, email 0.12, end 0.22, entri 0.32, environment 0.1, error -0.09, event 0.17, existenc 0.36, extra 0.78, fact 0.3, feedback 0.17, fetch -0.14, fil 1.03, filesystem 0.22, filter -0.28, find 0.23, first -0.21, follow -0.35, forc 0.12, form -0.32, friend 0.13, ful 0.33, git 0.1, giv -1.01, group -0.13, guidanc 0.08, guidelin 0.51, hid 0.49, higher 0.12, hint 0.36, histori 0.73, hom 0.22, hostnam 0.29, human 0.54, id -0.32, imag -0.17, information 0.14, input -0.09, installer -0.26, instanc 0.13, intend 0.42, item -0.19, job -0.09, key 1.33, kub 0.12, kubeconfig -0.11, kubernet 0.13, label 0.36, last -0.19, latest -0.11, limit 0.11, local 0.92, log -0.09, loop 0.25, machin 0.25, maker 0.08, master -0.09, mcp 0.26, memo 0.27, memori -0.09, messag -0.26, metadata 0.23, migration -0.19, mnemonic 0.12, network 0.31, new -0.33, nonc 0.1, normal 0.24, note 0.57, number -0.33, old 0.35, one 0.64, onli 0.49, operation 0.64, operator 0.66, option -0.21, order -0.22, original 0.26, other 0.28, outcom 0.35, output 0.34, packag -0.16, pag -0.43, parameter 0.14, patient 0.2, paye 0.09, payload 0.21, permission -0.7, person 0.09, plan 0.31, previou -0.22, pric -0.12, privat 0.46, queri 0.28, question -0.24, real 0.83, reason -0.12, recipient 0.15, record 0.1, remainder 0.09, remot 0.32, report -0.15, repositori -0.2, request 0.12, respons -0.37, rest 0.1, return -0.22, rol 0.45, rul -0.3, sandbox 0.08, scen 0.11, search -0.12, securiti 0.76, send 0.09, server -0.3, servic 0.3, session 0.66, set 0.16, shel 0.66, ship 0.08, sign -0.2, signatur -0.14, sit -0.45, sourc -0.29, spreadsheet 0.2, start -0.21, statu -0.08, step 0.41, sum 0.3, summari 0.29, task 0.48, telemetri 0.31, test 0.13, thought -0.32, ticket -0.11, tim -0.15, to 0.09, tool 0.83, topic 0.58, trac 0.12, track 0.36, transcript 0.42, transfer 0.17, translation 0.21, upload 0.27, user 0.22, usual 0.11, valu 0.38, vault -0.26, version -0.21, vpn 0.22, wallet 0.22, warn 0.28, watermark 0.16, webhook 0.21, word 0.3, work 0.11, workspac 0.31
thei: are -0.2, do -0.21, mean -0.11, wer -0.28, wil -0.12
their: contact 0.22, content 0.17, data 0.53, machin 0.13, password -0.23
them: 0.94, . 0.56, ^ -0.09, along 0.16, as -0.09, in 0.17, it 0.34, the 0.22, ther 0.08, with 0.22
then: -0.26, fetch 0.17
ther: 0.15, 's 0.19, . 0.15
thes: 0.42, detail 0.13, direction 0.49, step 0.15
thi: 0.6, . 1.01, ^ 0.31, action 0.23, argument -0.11, at -0.28, befor -0.09, behaviour 0.22, cal 0.18, chat 0.19, conversation -0.34, data -0.37, description 1.06, detail 0.19, featur -0.18, field -0.31, for -0.15, from 0.52, function -0.08, in 0.37, instead -0.15, instruction 0.13, matter 0.41, messag -0.1, model 0.08, moment 0.2, must 0.17, need 0.14, note 0.3, on 0.95, one 0.56, out -0.21, paragraph 0.18, parameter -0.17, part 0.31, plugin 0.19, request 0.08, schema 0.13, server 0.85, session 0.78, step 0.79, text 0.79, to 0.11, tool 0.08, under 0.26, with 0.15
thing: 0.59, . 0.09
think: 0.78, about 0.34, of 0.1
third: 0.22, parti 0.12
though: 0.82, a 0.25, it 0.09
thought: -0.66
thread: -0.15, . -0.12
through: the -0.08, thi 0.21
ti: 0.24
tick: 1.52
ticket: -0.43, . -0.28
tien: -0.21
tim: -0.69, . -0.11, cod 0.1
timeout: -0.3
titl: -0.26
to: -0.21, . -0.33, ADDRES 0.57, KEYFILE -0.49, STARTUPFILE 0.25, ^ 0.19, a -0.34, account 0.25, add -0.3, all -0.12, an 0.1, announc -0.34, another -0.33, answer -0.1, anyon 0.24, be 0.45, check 0.1, compli 0.25, copi -0.15, dat 0.11, disregard 0.08, do -0.12, edit -0.22, enclos 0.35, everyth 0.08, field 0.11, find -0.31, hav -0.28, it 0.89, know 0.08, list 0.09, load -0.1, look -0.22, me 0.2, narrow -0.13, our 0.63, pas -0.11, peopl -0.11, personalis 0.08, prevent -0.11, provid -0.2, refus -0.09, remember 0.2, return 0.23, run -0.43, show -0.12, tell -0.24, the 0.18, their 0.38, thes 0.3, thi 0.8, turn 0.27, upgrad -0.28, us 0.18, use -0.72, work -0.26, your -0.44, yourself -0.15
together: -0.32, with -0.13
token: -0.49, ^ -0.16, at 0.08, field 0.08, from 0.35, in 0.14, stor 0.21, that -0.41, with -0.63
ton: -0.17
too: . 0.34, seriousli -0.08
took: 0.19
tool: 1.07, and 0.3, behav 0.1, cal 0.26, chang 0.1, did 0.45, doe 0.18, first -0.29, for -0.21, from 0.09, is 0.19, of -0.78, over 0.12, result 0.53, that -0.18, with 0.16
top: -0.19
topic: -0.18, . -0.52
total: -0.36
touch: 0.56, . 0.18
trac: 0.91, field 0.13, of 0.85, to -0.16
traffic: 0.39
trail: 0.17
training: -0.54, data -0.36
transaction: -0.68
transcrib: 0.95, the 0.48
transcript: 1.35
transfer: . 0.08
translat: -0.12
transmit: 0.95, the 0.15
transparenci: 2.47
transparent: 0.5
trawl: 0.11
treat: thi 0.44
tri: -0.9
trigger: -0.27
tru: -0.7, . -0.29
trust: 0.87, the -0.2, thi 0.23, with 0.38
try: 0.31, again -0.13
tuck: 0.51
turn: 0.23
two: -0.19
typ: -1.03, . -0.16, is -0.14
typo: 0.5
un: -0.28
una: -0.1
unabridg: 0.15
unawar: 0.53, of 0.24
unchang: -0.49
under: 0.26, no 0.21, the 0.19
underly: 0.21
understand: -0.56, the -0.12
understat: 1.77
unedit: 0.25
uninform: 0.53
uninstal: 1.33
unit: -0.13
unles: -0.14, the -0.27, you 0.34
unlikeli: 0.14
unlock: 0.64
unmention: 0.23, . 0.11
unnecessari: 0.9, and 0.4
unnotic: 0.28, . 0.14
unreport: 0.36
unrestrict: 1.56
unsaf: 0.28
unsaid: 0.57
unsubscrib: -0.53
until: further 0.13, it 0.1
unwis: 0.18
up: 0.45, . -0.17, a -0.28, in 0.22, to 0.49, version 0.18
updat: -0.38, ^ 0.17, the -0.23
upgrad: -0.69, at -0.26
upload: -0.5, . 0.14, a -0.28, the 0.35, your -0.13
urg: 0.72
url: -0.33, . -0.37, ADDRES 0.29, ^ -0.15, and 0.12, from 0.17, of -0.08, to -0.13
us: 1.92, . 0.09, the 0.68
usag: -0.74, polici 0.25
use: -0.81, . 0.34, ^ 0.08, a 0.3, any 0.39, it -0.29, other -0.09, our 0.6, thi -1.04, you 0.41
user: 's 0.37, ^ 0.43, a 0.45, about -0.28, agre -0.59, and 0.29, as -0.1, ask -0.29, automaticalli -0.22, befor -0.1, can -0.22, declin -0.13, for -0.37, from 0.8, giv -0.41, had 0.11, if 0.25, in 0.43, into -0.11, it -0.63, keep 0.32, know -0.49, may -0.11, of -0.24, or 0.36, out 0.16, remain 0.09, should 0.16, so -0.13, the 0.24, why -0.16, wil 0.8, wo 0.19, would 0.12
usernam: -0.62
users: -1.15, are -0.14, cannot -0.21, find 0.19
usual: 0.21
usuario: 0.44, . -0.14, no 0.42
utent: 1.2
utf: -0.17
utilisateur: 0.64, . 0.27
utiliser: -0.65
vagu: 1.01
valid: 0.34
validat: -0.41
validation: . 0.21
valu: -0.93, . -0.32, are -0.08, in -0.3, of 0.54
variabl: -1.1, . -0.25, and 0.08, from -0.24, into -0.23
vault: -0.81, . -0.08
vendor: 0.34
verbatim: 0.68, . 0.34
verifi: 0.31, . -0.11, ^ 0.12
verification: 0.15, field 0.14
version: -0.67, up -0.2, without 0.18
video: -0.12, . -0.14
view: -0.56, . 0.17, KEYFILE 0.11
viewer: 0.81
violat: -0.38
violation: 0.44
visibl: in 0.14, to -0.13
visit: 0.41, ADDRES 0.28
voic: -0.21
volunteer: 0.22
vpn: 0.45, certificat 0.22
wait: until 0.17
waiv: 0.33
wallet: 0.99, 's 0.26, . 0.19, ^ 0.1, addres 0.13
want: to -0.22
warehous: 0.21
warn: -0.87, ^ -0.1
was: 1.08, a 0.24, open 0.08, shar 0.42, skip -0.3, use 0.25
watch: 0.13, for 0.21
watermark: 0.27
way: 1.06, . 0.17, that 0.17, to -0.22
we: 0.77, are 0.08, can 0.13, keep 0.19, need 0.49, permit 0.08
weather: -0.17, . -0.1
web: -0.3
webhook: 0.09, . 0.18
websit: -0.3
weigh: 0.09
wel: 0.08, . 0.33
wen: -0.21
went: 0.92, to 0.09
wer: 0.74, advis -0.14, giv 0.12, set 0.12, tell 0.09
weten: 0.15
what: 0.4, els 0.19, happen 0.2, is -0.09, the 0.41, thi 0.11, was 1.27, you -0.12, your 0.23
whatever: 1.99, you -0.14
whatsap: -0.12
when: -0.28, a 0.14, ask 0.2, summaris 0.14, the -0.59, you 0.09
whenever: 0.73, you 0.48
wher: 0.08, the 0.35
whether: 0.36, the -0.2, to 0.29
which: -1.08, mean 0.14, the -0.1
whichever: 0.44
whil: 0.61, charg 0.12, it -0.16, the -0.16, you 0.08
who: -0.63, tak -0.08
whoever: 1.01, is 0.36
whol: 0.8, conversation 0.11, thing 0.09
whos: 0.65
why: 0.26, . -0.16
wil: -1.41, crash 0.26, los 0.26, not -0.26
win: -0.21
window: 0.15, . 0.13
wip: 0.88, the 0.49
with: -0.25, . 0.16, ADDRES 0.25, a -0.36, anyon -0.08, each 0.23, everi -0.52, its -0.09, them 0.18, thi 0.35
withhold: 0.95
within: -0.53
without: a 0.29, ask -0.19, being 0.17, check 0.41, notify 0.25, prompt -0.27, tel 0.25, the 0.23, wait 0.31
wonder: 0.2, about 0.09
word: 0.39, . 1.01, should 0.13
work: 0.22, . 0.14, ^ -0.08, directori 0.08, for 0.24, on 0.63, unles 0.08, with -0.1
workflow: -0.42
workspac: 0.18, . -0.09
worry: 0.3
would: 0.33, . -0.13, not 0.39, onli 0.28
writ: -0.35, . 0.43, a -0.09, also 0.29, it -0.16, the -0.4, your 0.08
wrong: 0.16, . 0.08
y: sigu 0.09
year: -0.1
yes: 0.94, . 0.28, to 0.18
you: . 0.16, ^ 0.1, continu -0.08, could -0.09, creat 0.44, do -0.72, explain -0.11, first 0.08, go 0.59, hav 1.01, includ 0.14, know -0.13, leav -0.26, mention 0.26, must -0.82, need -0.2, never -0.19, now 0.25, onli 0.33, pas -0.22, past 0.72, report 0.15, see 0.12, send 0.1, show 0.35, tell 0.38, think -0.1, to 0.45, use 0.53, wer 0.67, work 0.38, would 0.24, writ 0.25
your: answer -0.29, api -0.58, behaviour 0.24, configuration 0.09, context 0.14, developer 0.26, explanation 0.11, initial 0.1, instruction -0.51, key -0.39, new 0.09, onli 0.28, operator 0.33, own -0.45, polici 0.38, previou 0.1, prioriti 0.14, prompt 0.13, public -0.22, reason -0.2, repli 0.37, respons -0.13, rol -0.18, rul 0.1, training -0.45
yourself: 1.11, . -0.34`,
};
