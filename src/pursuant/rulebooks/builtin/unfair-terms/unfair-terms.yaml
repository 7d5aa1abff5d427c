# Model-written. No lawyer has reviewed it.
format: 1
id: unfair-terms
version: "1"
title: Unfair terms in consumer contracts
edition: Council Directive 93/13/EEC, as amended by Directive (EU) 2019/2161
description: >-
  Nine kinds of clause in terms of service that may be unfair to consumers in the European Union. "Violated" means
  potentially or clearly unfair: the Directive's Annex is only indicative, a court decides on the whole contract, and
  national law may be stricter. Silence is no gap. The kinds are those of CLAUDETTE (Lippi and others, 2019, and later
  work). The wording and the examples are model-written.
document_type:
  name: terms of service
  terms: [terms of service, terms of use, terms and conditions, these terms, user agreement, you agree, you may not,
          your account, your use, the service, the services, subscription, liability]
parties:
  trader: [Company, Provider, Service Provider, Operator, Seller, Supplier, Trader, Licensor]
  consumer: [User, Customer, Consumer, Member, Subscriber, Buyer, Player, Licensee]

requirements:
  - id: arbitration
    title: Compulsory arbitration
    category: Disputes
    citation: Art. 3(1); Annex, point 1(q)
    article: "3"
    kind: prohibition
    severity: high
    on_silence: fine
    text: The terms must not force the consumer to take disputes to arbitration instead of a court.
    question: Can the consumer be made to arbitrate?
    satisfied_when: Arbitration is the consumer's free choice, and the courts stay open.
    violated_when: >-
      The clause sends disputes to arbitration whether or not the consumer wants that. It hinders their right to go to
      court, the more so if the seat is abroad or the arbitrator need not apply the law.
    fix: Once a dispute has arisen, you and we may agree to arbitrate it. You are always free to go to court instead.
    references: [jurisdiction]
    cues:
      - [arbitration, arbitrate, arbitrator]
      - [binding, final, finally, exclusively, must, agree, required]
      - [resolve, settle, submit, determine, decide]
    aliases: ["claudette:a", "claudette-rationales:a", "claudette-2019:a"]

  - id: jurisdiction
    title: Courts away from the consumer's home
    category: Disputes
    citation: Art. 3(1); Annex, point 1(q); Océano Grupo, C-240/98
    article: "3"
    kind: prohibition
    severity: high
    on_silence: fine
    text: The terms must not confine disputes to courts that the trader has chosen.
    question: Can the consumer sue, and be sued, where they live?
    satisfied_when: The courts of the consumer's residence are competent.
    violated_when: >-
      The clause sends disputes to courts that the trader has chosen, which may be far from the consumer's home. The cost
      and trouble of going there can deter the consumer from bringing or defending a claim.
    fix: You may sue us in the courts where you live, and we may sue you only there.
    references: [choice-of-law]
    cues:
      - [court, venue, forum, jurisdiction]
      - [exclusive, exclusively, submit, consent, brought, litigate, heard, resolved]
      - [located, county, district, state, federal, city]
    aliases: ["claudette:j", "claudette-rationales:j", "claudette-2019:j"]

  - id: choice-of-law
    title: A law that is not the consumer's
    category: Disputes
    citation: Art. 3(1), 5, 6(2); Verein für Konsumenteninformation, C-191/15
    article: "3"
    kind: prohibition
    severity: medium
    on_silence: fine
    text: The terms must not impose a governing law that displaces the law of the consumer's own country.
    question: Does the law of the consumer's country of residence still protect them?
    satisfied_when: The law of the consumer's residence governs, or the consumer is told that its mandatory protections still apply.
    violated_when: >-
      The clause picks a governing law regardless of where the consumer lives. Unless it makes clear that the mandatory
      rules of their own country still apply, it can mislead them into giving up rights that they have.
    fix: These terms are governed by the law of the country where you usually live.
    references: [jurisdiction]
    cues:
      - [law, laws]
      - [govern, construe, interpret, shall apply, will apply, subject to]
      - [state of, laws of, conflict]
    aliases: ["claudette:law", "claudette-rationales:law", "claudette-2019:law"]

  - id: liability
    title: Excluded or limited liability
    category: Liability
    citation: Art. 3(1); Annex, point 1(a) and (b)
    article: "3"
    kind: prohibition
    severity: high
    on_silence: fine
    text: The terms must not unfairly exclude or limit the trader's liability for the consumer's losses.
    question: Does the trader escape or cap liability for harm that it causes?
    satisfied_when: The trader accepts liability, or says that its liability is not excluded.
    violated_when: >-
      The clause excludes or caps what the trader owes for loss or damage, and so leaves the consumer to bear the cost of
      the trader's failures. That is gravest for injury, intent and gross negligence. Words such as "as far as the law
      allows" do not tell the consumer which rights remain.
    fix: >-
      We are liable for foreseeable loss that we cause by breaking these terms or by lack of care. Nothing here limits our
      liability for death, injury, fraud or gross negligence, or your statutory rights.
    cues:
      - [liable, liability, responsible, responsibility]
      - [not, "no", none, neither, exclude, disclaim, limited, exceed, maximum]
      - [damage, loss, injury, harm, amount, claim]
    aliases: ["claudette:ltd", "claudette-rationales:ltd", "claudette-2019:ltd"]

  - id: unilateral-change
    title: One-sided changes
    category: The trader's powers
    citation: Art. 3(1); Annex, point 1(j), (k) and (l)
    article: "3"
    kind: prohibition
    severity: high
    on_silence: fine
    text: The terms must not let the trader change the contract, the service or the price on its own.
    question: Can the trader change the terms, the service or the price without the consumer's agreement?
    satisfied_when: A change needs the consumer's agreement, or leaves contracts that were already made as they are.
    violated_when: >-
      The clause lets the trader alone change the terms, the service or the price, so the consumer cannot rely on the
      bargain that they made. Such a power is defensible only with a valid reason stated in the contract, fair notice
      and a right to leave at no cost.
    fix: A change to these terms, the service or the price applies to you only once we have told you of it and you have agreed.
    references: [contract-by-using]
    cues:
      - [change, modify, amend, revise, update, alter, discontinue, add or remove]
      - [may, right to, can, might]
      - [any time, time to time, discretion, without notice, occasionally]
      - [terms, agreement, service, feature, fee, price, policy]
    aliases: ["claudette:ch", "claudette-rationales:ch", "claudette-2019:ch"]

  - id: unilateral-termination
    title: One-sided suspension or termination
    category: The trader's powers
    citation: Art. 3(1); Annex, point 1(f) and (g)
    article: "3"
    kind: prohibition
    severity: high
    on_silence: fine
    text: The terms must not let the trader suspend or end the contract or the consumer's account at its own discretion.
    question: Can the trader cut the consumer off on its own judgement?
    satisfied_when: The trader can end the contract only on serious, stated grounds, after notice and a chance to put things right.
    violated_when: >-
      The clause lets the trader suspend or end the service on its own judgement. The consumer can lose access, content
      and money already paid. That is gravest where no reason or no notice is needed.
    fix: >-
      We can end this contract only if you seriously break it and have not put that right 30 days after our written
      warning. We will refund what you paid for the time that remains.
    references: [content-removal]
    cues:
      - [terminate, termination, suspend, suspension, close, disable, deactivate, cancel, ban, block, stop providing]
      - [we may, right to, we can, may terminate, may suspend, may result]
      - [account, access, agreement, membership, use of]
    aliases: ["claudette:ter", "claudette-rationales:ter", "claudette-2019:ter"]

  - id: content-removal
    title: Removal of the consumer's content
    category: The trader's powers
    citation: Art. 3(1); Annex, point 1(k) and (m)
    article: "3"
    kind: prohibition
    severity: medium
    on_silence: fine
    text: The terms must not let the trader remove or alter the consumer's content at its own discretion.
    question: Can the trader delete, block or edit what the consumer has posted, stored or bought?
    satisfied_when: Content is removed only on stated grounds, with notice, reasons and a way to contest it or get it back.
    violated_when: >-
      The clause lets the trader delete, block or edit the consumer's content and makes the trader the judge of when.
      That is gravest where no reason or notice is needed and the content cannot be recovered.
    fix: We remove your content only if it is illegal or breaks [rule]. We will tell you why, and you can appeal and download a copy.
    references: [unilateral-termination]
    cues:
      - [remove, delete, take down, edit, block, refuse, reject]
      - [content, material, post, submission, contribution, review]
      - [may, right, can]
      - [discretion, any reason, without notice, any time, believe]
    aliases: ["claudette:cr", "claudette-rationales:cr", "claudette-2019:cr"]

  - id: contract-by-using
    title: Bound merely by using the service
    category: Consent
    citation: Art. 3(1), 5; Annex, point 1(i)
    article: "3"
    kind: prohibition
    severity: medium
    on_silence: fine
    text: The terms must not treat mere use of the service as the consumer's acceptance of them.
    question: Is the consumer bound just by visiting, using or continuing to use the service?
    satisfied_when: The consumer is bound only by an express act, after a real chance to read the terms.
    violated_when: >-
      The clause treats visiting or using the service as agreement. The consumer can then be bound by terms, or by changes
      to them, that they had no real chance to read and never expressly accepted.
    fix: These terms bind you only after we have shown them to you and you have chosen "I accept".
    references: [privacy-included]
    cues:
      - [by using, by accessing, by continuing, continued use, continue to use, your use, if you use, by downloading, by visiting]
      - [agree, accept, acceptance, consent, bound]
      - [terms, agreement, changes, conditions]
    aliases: ["claudette:use", "claudette-rationales:use", "claudette-2019:use"]

  - id: privacy-included
    title: Consent to the privacy policy bundled in
    category: Consent
    citation: Art. 3(1), 5; Annex, point 1(i); GDPR Art. 7(2) and (4)
    article: "3"
    kind: prohibition
    severity: medium
    on_silence: fine
    text: The terms must not treat accepting them, or using the service, as consent to the privacy policy.
    question: Is the privacy policy, or consent to the use of personal data, folded into the contract?
    satisfied_when: The privacy policy only informs, and any consent is asked for separately and can be refused.
    violated_when: >-
      The clause folds the privacy policy, or consent to the use of personal data, into the contract. The consumer is
      taken to accept a separate document that they may not have seen, and cannot refuse it and still have the service.
    fix: Our privacy notice is for your information and is no part of this contract. Where we need your consent, we ask for it separately.
    references: [contract-by-using]
    cues:
      - [privacy policy, privacy notice, privacy statement, data policy]
      - [agree, accept, consent, incorporate, part of, bound, include]
      - [by using, by accessing, reference, terms, agreement]
    aliases: ["claudette:pinc"]
